import type { Force } from "../../../api/types";
import { only, without } from "../../../table/forces";
import type { Table } from "../../../table/useTable";

export { merged, only, total, without } from "../../../table/forces";

/** What a power has yet to place: its new factories apart from the units that factories place. */
export function waitingOf({ state, units }: Table, power: string): { factories: Force; units: Force } {
  const waiting = state.powers[power]?.unplaced ?? {};
  const factories = only(waiting, (unit) => units.get(unit)?.factory);
  return { factories, units: without(waiting, factories) };
}

/** What becomes of units that are not placed, by the edition's `factories.unplaced`. */
export const FATE = { kept: "Kept for a later turn", refunded: "Refunded", lost: "Lost" };
