import type { Action } from "../../api/types";
import { merged } from "../forces";
import { treasuriesOf } from "../names";
import { plainBuyer } from "./buyers";
import { beginNextTurn } from "./endTurn";
import type { Position } from "./Position";

/** Of the turn that follows an unsent one, the phone knows only who plays it. */
function beginUnbriefed(position: Position, turnId: string): void {
  beginNextTurn(position, turnId);
  const { state, names, turn } = position;
  const buyers = treasuriesOf(state)
    .filter(({ power }) => turn.acting.includes(power))
    .map(({ id }) => plainBuyer(names, state, id));
  state.briefing = { ...state.briefing, notes: [], matters: [], impulse: null, buyers };
}

/** Notes what an entry says and whose turn it is, and works out no figure from it. */
export function asEntered(position: Position, action: Action, nextTurnId: string): void {
  const { turn } = position;
  if (action.type === "end_turn") beginUnbriefed(position, nextTurnId);
  else if (action.type === "purchase") turn.purchased = merged(turn.purchased ?? {}, action.units ?? {});
  else if (action.type === "raid") turn.raided.push(action.territory);
  else if (action.type === "capture" && !turn.captured.includes(action.territory))
    turn.captured.push(action.territory);
  // An entry that turns out to need a die is held for a player to decide, like any other that does not fit.
  position.turn.income_dice = 0;
}
