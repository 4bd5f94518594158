import type { Api } from "../../api/types";
import type { AWorldAtWar } from "../../table/shapes";
import type { SendingRules } from "../../table/unsent";

/** Each of these names the turn it leaves or the phase it goes to. */
const movesOn = ({ type }: Api<"CampaignAction">) => type === "next_turn" || type === "go_to_phase";

/** How the actions of A World at War are sent. */
export const SENDING: SendingRules<AWorldAtWar> = {
  anyTurn: ({ type }) => type === "undo" || type === "finish" || type === "reopen",
  endsTurn: ({ action, events }) =>
    action?.type === "next_turn" && events.some(({ type }) => type === "play_moved"),
  mayWait: (action, _, draft) => (draft ? !leavesDiceToReferee(draft.form, action) : movesOn(action)),
  mayHaveTwin: ({ action, draft }) => draft !== undefined || movesOn(action),
  isTwin({ action, draft }, theirs, late) {
    if (draft) return sameMatter(action, theirs, Object.keys(draft.form.fixed));
    // Others may have gone back a phase. A turn waits for whoever is still playing it.
    return late && theirs.type === "undo";
  },
};

export function leavesDiceToReferee({ fields }: Api<"Form">, action: object): boolean {
  return fields.some(({ kind, name }) => kind === "dice" && !(name in action));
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
