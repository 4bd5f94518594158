import type { Action, Api } from "../../api/types";
import type { Names } from "../names";
import { turnAfter } from "../unsent";
import { derive } from "./derive";
import { endTurn, income } from "./endTurn";
import { enter } from "./entries";
import { Position } from "./Position";
import { asEntered } from "./unjudged";

export type { IncomeLine } from "./endTurn";
export { raidValues } from "./Position";

const LEAD_UNKNOWN = { side: null, text: "Who leads is known once this phone's entries are sent" };

/** Whether the phone has every rule and board value that these actions' figures depend on. */
export function foreseeable(names: Names, state: Api<"GameState">, actions: Action[]): boolean {
  if (actions.length === 0) return true;
  if (!state.briefing.forecast) return false;
  const has = (type: Action["type"]) => actions.some((action) => action.type === type);
  if (has("answer_battle") && has("end_turn")) return false; // the battle may have moved a marker
  const places = actions.flatMap((action) =>
    action.type === "mobilize"
      ? Object.keys(action.placements)
      : "territory" in action
        ? action.territory
        : [],
  );
  const unitsBought = actions.flatMap((action) =>
    action.type === "purchase" ? Object.keys(action.units ?? {}) : [],
  );
  const treasuries = Object.values(state.powers).filter(({ has_treasury }) => has_treasury);
  return (
    places.every((id) => !names.territories.get(id ?? "")?.unknown?.length) &&
    unitsBought.every((unit) => treasuries.every(({ prices }) => unit in prices))
  );
}

/**
 * The state that the service is expected to give once these entries land. It is only ever shown: the
 * service judges each entry by its own rules. tests/browser/test_forecast.py holds the two together.
 *
 * If the entries are not `foreseeable`, money and markers stay as the service last gave them.
 */
export function forecast(
  names: Names,
  state: Api<"GameState">,
  entries: { key: string; action: Action }[],
): Api<"GameState"> {
  if (entries.length === 0) return state;
  const position = new Position(names, { ...state, lead: LEAD_UNKNOWN });
  const withFigures = foreseeable(
    names,
    state,
    entries.map(({ action }) => action),
  );
  for (const { key, action } of entries) {
    if (action.turn_id && action.turn_id !== position.state.turn_id) continue;
    if (!withFigures) asEntered(position, action, turnAfter(key));
    else if (action.type === "end_turn") endTurn(position, action, turnAfter(key));
    else enter(position, action);
    if (withFigures) derive(position);
  }
  return position.state;
}

export function forecastIncome(names: Names, state: Api<"GameState">, action: Api<"EndTurn">) {
  return income(new Position(names, state), action);
}
