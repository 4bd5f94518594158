import type { Action } from "../../api/types";
import { merged } from "../forces";
import { beginNextTurn } from "./endTurn";
import type { Position } from "./Position";

/** Notes what an entry says and whose turn it is, and works out no figure from it. */
export function asEntered(position: Position, action: Action, nextTurnId: string): void {
  const { turn } = position;
  if (action.type === "end_turn") beginNextTurn(position, nextTurnId);
  else if (action.type === "purchase") turn.purchased = merged(turn.purchased ?? {}, action.units ?? {});
  else if (action.type === "raid") turn.raided.push(action.territory);
  else if (action.type === "capture" && !turn.captured.includes(action.territory))
    turn.captured.push(action.territory);
  // An entry that turns out to need a die is held for a player to decide, like any other that does not fit.
  position.turn.income_dice = 0;
}
