import type { Api } from "../../api/types";
import { merged, sum, without } from "../forces";
import { worth } from "./entries";
import type { Position } from "./Position";

export type IncomeLine = Pick<Api<"LedgerLine">, "item" | "text" | "ipcs">;

function leftOver({ acting, turn }: Position) {
  return without(acting.unplaced, merged(...Object.values(turn.placed_at_end_of_turn)));
}

/** What ending the turn pays the acting power. */
export function income(position: Position, { conditions = {}, rolls }: Api<"EndTurn">): IncomeLine[] {
  const { acting, names } = position;
  const refund = names.edition.factories.unplaced === "refunded" ? worth(position, leftOver(position)) : 0;
  const earned: IncomeLine[] = [
    { item: "income", text: "Income", ipcs: acting.production },
    ...acting.objectives
      .filter(({ id, met }) => met ?? conditions[id])
      .map(({ text, bonus }) => ({ item: "objective" as const, text: `Objective: ${text}`, ipcs: bonus })),
    { item: "war-bonds", text: "War bonds", ipcs: sum(rolls ?? []) },
  ];
  const lines: IncomeLine[] = [{ item: "refund", text: "Refund", ipcs: refund }];
  return lines.concat(acting.capital_lost ? [] : earned).filter(({ ipcs }) => ipcs);
}

/** Pays the income, and begins the next turn under this id. */
export function endTurn(position: Position, action: Api<"EndTurn">, nextId: string): void {
  const { acting, names } = position;
  acting.ipcs += sum(income(position, action).map(({ ipcs }) => ipcs));
  acting.unplaced = names.edition.factories.unplaced === "kept" ? leftOver(position) : {};
  for (const power of position.turn.acting.slice(1)) {
    if (position.heldBy(power).length > 0) position.power(power).unplaced = {};
  }
  beginNextTurn(position, nextId);
  for (const power of position.turn.acting) raiseMilitia(position, power);
}

export function beginNextTurn(position: Position, nextId: string): void {
  const { state } = position;
  const { turnOrder } = position.names;
  const step = (turnOrder.findIndex(([power]) => power === state.turn) + 1) % turnOrder.length;
  const powers = turnOrder[step] ?? [];
  state.round += Number(step === 0);
  state.turn = powers[0] ?? state.turn;
  state.turn_id = nextId;
  state.phase = "purchase";
  state.battles = [];
  state.this_turn = {
    ...state.this_turn,
    acting: powers,
    may_spend: true,
    may_research: true,
    researched: false,
    breakthroughs: 0,
    purchased: null,
    fought: false,
    captured: [],
    raided: [],
    sea_zones: { battles: {}, landed_from: [] },
    raids: [],
    likely_targets: {},
    targets: {},
    rockets_fired: [],
    placed: {},
  };
  position.plunder = 0;
  position.built = [];
  position.placedByHand = false;
}

function raiseMilitia(position: Position, id: string): void {
  const { edition, board } = position.names;
  const power = position.power(id);
  if (!edition.militia || power.has_treasury) return;
  const free = board.territories.filter(
    (land) => land.original_owner === id && !position.hostile(id, land.id),
  );
  const { unit, territories_each } = edition.militia;
  power.unplaced = merged(power.unplaced, { [unit]: Math.floor(free.length / territories_each) });
}
