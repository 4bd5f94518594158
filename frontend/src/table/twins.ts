import type { Action } from "../api/types";
import { movesOn, type Unsent } from "./unsent";

/** Whether another phone's action, entered meanwhile, makes an entry doubtful enough to ask the player. */
export type IsTwin = (theirs: Action) => boolean;

/** Null for an entry that the rules would never accept twice. `late`: it has waited on the phone. */
export function twinsOf({ action, draft }: Unsent, late: boolean): IsTwin | null {
  if (draft) return (theirs) => sameMatter(action, theirs, Object.keys(draft.form.fixed));
  if (movesOn(action)) {
    // Others may still be playing the turn, or have gone back a phase.
    const endsTurn = (action.type as string) === "next_turn";
    return (theirs) => late && (endsTurn || theirs.type === "undo");
  }
  const own = repeatable(action);
  return own ? (theirs) => repeatable(theirs) === own : null;
}

/** The same form for the same power, whatever was typed. The log leaves out a field at its default. */
function sameMatter(
  ours: Record<string, unknown>,
  theirs: Record<string, unknown>,
  fixed: string[],
): boolean {
  return [...fixed, "power", "faction"].every(
    (name) =>
      !(name in ours && name in theirs) || typeof ours[name] === "object" || ours[name] === theirs[name],
  );
}

/** What the rules would accept twice, were it also entered on another phone. Null for all else. */
function repeatable(action: Action): string | null {
  switch (action.type) {
    case "purchase":
      return action.type;
    case "adjust":
      return `${action.type} ${action.power} ${action.ipcs}`;
    case "raid":
    case "rocket":
    case "aa_fire":
      return `${action.type} ${action.territory}`;
    default:
      return null;
  }
}
