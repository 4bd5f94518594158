import type { Action, Api } from "../api/types";
import { keep, keptNames, recall, survivesReload } from "../storage";

/** A campaign's form as it was filled in. */
export interface Draft {
  form: Api<"Form">;
  /** The row that it was opened from. */
  subject?: string;
  values: Record<string, unknown>;
  /** The figures that are overridden, their new values by id, and why. */
  overridden: Api<"Working">[];
  figures: Record<string, unknown>;
  reason: string | null;
}

/** An entry the service has not yet acknowledged. Its key makes sending it again harmless. */
export interface Unsent {
  key: string;
  /** Its place in the queue. */
  order: number;
  action: Action;
  draft?: Draft;
  /** When it was made, by this phone's clock. */
  made?: number;
  /** The turn the player was looking at. */
  round: number;
  power: string;
  /** The game's version when it was made, and the versions that this phone's earlier entries took since. */
  seen: number;
  own: number[];
  /** False if it needs the service's answer at once, and so is never sent later unasked. */
  mayWait: boolean;
  /** It went out and no answer came, so it may have landed. */
  inDoubt?: boolean;
  /** The version it was last tied to. A second try must repeat the first exactly. */
  sentAt?: number;
  /** Why it no longer fits. It holds back the entries after it until a player decides. */
  problem?: Api<"Problem">;
}

/** Each entry is stored under a name of its own, so that one tab's write cannot erase another's. */
export function unsentStore(gameId: string) {
  const prefix = `outbox.${gameId}.`;
  return {
    all: () =>
      keptNames(prefix)
        .flatMap((name) => recall<Unsent | null>(name, null) ?? [])
        .sort((one, other) => one.order - other.order || one.key.localeCompare(other.key)),
    put: (entry: Unsent) => keep(prefix + entry.key, entry),
    remove: (key: string) => keep(prefix + key, undefined),
    isSafe: (key: string) => survivesReload(prefix + key),
  };
}

/** A reason not to send that the phone finds by itself. */
export function objection(code: string, detail: string): Api<"Problem"> {
  return { title: "Conflict", status: 409, code, detail, rule: null, questions: [], overridable: false };
}

/** A campaign's entries that move play on. Each names the turn it leaves or the phase it goes to. */
export const movesOn = ({ type }: { type: string }) => type === "next_turn" || type === "go_to_phase";

/** Whether an action can be kept for later: it needs no dice from the service, and no answer to go on. */
export function mayWait(action: Action, state: Api<"GameState">, draft?: Draft): boolean {
  if (draft) return !leavesDiceToReferee(draft.form, action);
  const given = (...dice: unknown[]) => dice.some((value) => value !== undefined && value !== null);
  switch (action.type) {
    case "purchase":
    case "capture":
    case "mobilize":
      return true;
    case "adjust":
    case "adjust_territory":
      return !state.options.strict_seats;
    case "end_turn":
      return state.this_turn.income_dice === 0 || given(action.rolls);
    case "research":
      return given(action.rolls, action.sixes);
    case "breakthrough":
    case "rocket":
      return given(action.roll);
    case "aa_fire":
      return given(action.rolls, action.hits);
    case "raid": {
      return (!action.aa_gun || given(action.aa_rolls, action.aa_hits)) && given(action.rolls, action.damage);
    }
    case "answer_battle": {
      const { answer } = action;
      return !answer.then_roll && (answer.type !== "roll" || given(answer.faces, answer.hits));
    }
    default:
      return movesOn(action);
  }
}

export function leavesDiceToReferee({ fields }: Api<"Form">, action: object): boolean {
  return fields.some(({ kind, name }) => kind === "dice" && !(name in action));
}

/** Plain HTTP has no `crypto.randomUUID`. */
export function newKey(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36)).join("-");
}
