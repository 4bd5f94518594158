import type { Api, Force } from "../../../api/types";
import { only, total, without } from "../../../table/forces";
import type { Table } from "../../../table/useTable";
import { mayActFor } from "../frame/seating";

export type Buyer = Api<"Buyer">;

/** The acting treasuries that this phone may spend. */
export const myBuyers = (table: Table) =>
  table.state.briefing.buyers.filter(({ played_by }) => mayActFor(table, [played_by]));

/** What waits to be placed, without new factories. */
export const unitsOf = ({ units }: Table, waiting: Force) =>
  without(
    waiting,
    only(waiting, (unit) => units.get(unit)?.factory),
  );

/** Whether a new factory waits, and has somewhere to go. */
export const mayBuild = ({ state }: Table, { factory_sites, played_by }: Buyer) =>
  factory_sites.length > 0 && !state.powers[played_by]?.capital_lost;

export const incomeOf = ({ income }: Buyer) => income.reduce((sum, { ipcs }) => sum + ipcs, 0);

/** A treasury other than the leading one that has yet to buy, while nothing else has happened in the turn. */
export function nextBuyer(table: Table): Buyer | undefined {
  const { this_turn, battles, turn } = table.state;
  if (this_turn.captured.length + battles.length + Object.keys(this_turn.placed).length > 0) return;
  return myBuyers(table).find(
    ({ power, barred, spendable, unplaced }) =>
      power !== turn && !barred && spendable > 0 && !total(unplaced),
  );
}

/** What becomes of units that are not placed, by the edition's `factories.unplaced`. */
export const FATE = { kept: "Kept for a later turn", refunded: "Refunded", lost: "Lost" };
