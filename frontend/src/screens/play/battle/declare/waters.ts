import type { Api } from "../../../../api/types";
import type { Table } from "../../../../table/useTable";
import type { Draft } from "./draft";

/** Empty where the board does not know it. Ships cannot use a zone that the table has closed. */
export function coastOf({ territories, seaZones, edition, state }: Table, territory = ""): Api<"SeaZone">[] {
  const closed = state.options.straits_closed ? edition.closable_sea_zone : null;
  const adjacent = territories.get(territory)?.adjacent ?? [];
  return adjacent.flatMap((id) => (id !== closed && seaZones.get(id)) || []);
}

/** Whether an assault's sea battle could be in several zones, and none has been chosen. */
export function needsZone(table: Table, { kind, seaBattleFirst, territory, zone, onBoard }: Draft): boolean {
  return kind === "amphibious" && seaBattleFirst && !zone && !onBoard && coastOf(table, territory).length > 1;
}

/** Why no battle can be declared in this zone, if so. */
export function whyNoBattle({ state, placeName }: Table, zone = ""): string | undefined {
  const { battles, landed_from } = state.this_turn.sea_zones;
  const name = placeName(zone);
  if (battles[zone] === "open") return `A battle in ${name} is already on the battle board.`;
  if (battles[zone]) return `${name} has been fought over this turn.`;
  if (landed_from.includes(zone)) return `Troops land from ${name} this turn as from a quiet zone.`;
}

/** Why no troops can land, and why no ship can bombard, from any zone but that of the assault's own sea battle. */
export function whyNoLanding(table: Table, { territory, zone, seaBattleFirst }: Draft) {
  const { battles } = table.state.this_turn.sea_zones;
  const coast = coastOf(table, territory);
  const own = seaBattleFirst ? (coast.length === 1 ? coast[0]?.id : zone) : undefined;
  const others = coast.filter(({ id }) => id !== own);
  if (coast.length === 0 || others.some(({ id }) => !battles[id])) return {};
  const touches = `${table.placeName(territory ?? "")} touches only ${coast.map(({ name }) => name).join(" and ")}`;
  const bombard = `No ship bombards from a zone that has a sea battle this turn, and ${touches}.`;
  if (others.some(({ id }) => battles[id] === "won")) return { bombard };
  const open = others.find(({ id }) => battles[id] === "open");
  const seaborne = seaBattleFirst
    ? `${touches}, so all troops land from this fleet, and no ship bombards.`
    : open
      ? `Finish the battle in ${open.name} first, then land the troops that survive it.`
      : `${touches}. No troops land, since the sea battle was not won.`;
  return { bombard, seaborne };
}
