import { askedBlanks } from "../../../table/blanks";
import type { Table } from "../../../table/useTable";
import { BlanksSheet } from "./BlanksSheet";

/** Whether the board may lack territories, their facts, or costs. */
export function hasBlanks({ board, edition }: Table): boolean {
  return (
    board.powers.some(({ starting_income }) => typeof starting_income === "number") ||
    board.territories.some(({ unknown }) => unknown?.length) ||
    edition.units.some(({ cost }) => !cost)
  );
}

/** Asks for the blanks in the board that an entry has met. */
export function Blanks() {
  const asked = askedBlanks.value;
  return asked && <BlanksSheet {...asked} />;
}
