/** Where this phone has sent the attacker's stacks in this turn. A piece fights only once in it. */
import { keep, recall } from "../../../../storage";
import type { Table } from "../../../../table/useTable";
import { fateOf, targetsOf } from "../../targets/targets";
import { type Draft, placeOf } from "./draft";

const nameOf = ({ game }: Table) => `copy.${game.id}.stacks-sent`;

/** The battle's place, by the stack's. */
function sentTo(table: Table): Record<string, string | undefined> {
  const { turn, places } = recall(nameOf(table), { turn: "", places: {} });
  return turn === table.state.turn_id ? places : {};
}

export function noteStacksSent(table: Table, draft: Draft): void {
  const sent = Object.fromEntries((draft.sent ?? []).map((space) => [space, placeOf(draft)]));
  keep(nameOf(table), { turn: table.state.turn_id, places: { ...sentTo(table), ...sent } });
}

/** Whether the stack in this space went to a battle that stands: one that was refused or undone frees it. */
export function hasGone(table: Table, power: string, space: string): boolean {
  const place = sentTo(table)[space];
  if (!place) return false;
  const fought = targetsOf(table, power).some((target) => target.space === place && target.fought);
  return Boolean(fateOf(table, { space: place, fought }));
}
