import type { Action, Api } from "../../api/types";
import type { Names } from "../names";
import { derive } from "./derive";
import { endTurn, income } from "./endTurn";
import { enter } from "./entries";
import { Position } from "./Position";

export type { IncomeLine } from "./endTurn";
export { raidValues } from "./Position";

/** Stands for the id of the turn that an unsent "end turn" will begin. No turn at the service has such an id. */
export function turnAfter(key: string): string {
  return `after-${key}`;
}

/**
 * The state that the service is expected to give once these entries land. It is only ever shown: the
 * service judges each entry by its own rules. tests/browser/test_forecast.py holds the two together.
 */
export function forecast(
  names: Names,
  state: Api<"GameState">,
  entries: { key: string; action: Action }[],
): Api<"GameState"> {
  if (entries.length === 0) return state;
  const position = new Position(names, state);
  for (const { key, action } of entries) {
    if (action.turn_id && action.turn_id !== position.state.turn_id) continue;
    if (action.type === "end_turn") endTurn(position, action, turnAfter(key));
    else enter(position, action);
    derive(position);
  }
  return position.state;
}

export function forecastIncome(names: Names, state: Api<"GameState">, action: Api<"EndTurn">) {
  return income(new Position(names, state), action);
}
