import { keep, recall } from "../../../storage";
import { mySheets } from "./mySheets";

export const noteSheetOf = (gameId: string, sheet?: string) => keep(`sheet-of.${gameId}`, sheet);

/** This phone's sheet for a game's board. A game that was started on another phone goes by the board's name. */
export function sheetOf(gameId: string, board: string, edition: string) {
  const mine = mySheets();
  const noted = recall(`sheet-of.${gameId}`, "");
  return (
    mine.find(({ id }) => id === noted) ?? mine.find((one) => one.name === board && one.edition === edition)
  );
}
