import type { Action } from "../api/types";
import { type FormDraft, forgetDrafts, useDraft } from "../drafts";
import { keep, recall } from "../storage";
import type { Draft } from "./unsent";
import { useAnyTable, useEntry } from "./useTable";

/** `useDraft` for a form of the open game: it is for this seat in this turn, and for whatever else is in `madeFor`. */
export function useGameDraft(name: string | null, madeFor: unknown = null): FormDraft {
  const { game, state } = useAnyTable();
  return useDraft(name && `${game.id}.${name}`, [game.seat, state.round, state.turn, madeFor]);
}

/**
 * `useEntry` for a form with a draft. The draft is erased as soon as the outbox holds the entry, so that a reload
 * before the answer cannot offer it a second time. It is kept again if the entry is refused, and while it waits
 * for consent.
 */
export function useDraftEntry(draft?: Pick<FormDraft, "forget" | "save"> & Partial<FormDraft>) {
  const { id, outbox } = useAnyTable().connection;
  const { entries } = outbox;
  const entry = useEntry();
  const enter = async (action: Action, form?: Draft) => {
    const earlier = new Set(entries.peek().map(({ key }) => key));
    let held = false;
    const stop = entries.subscribe((now) => {
      const holds = now.some(({ key }) => !earlier.has(key));
      if (holds) draft?.forget();
      else if (held) draft?.save();
      held = holds;
    });
    const delivery = await entry.enter(action, form).finally(stop);
    if (delivery?.status === "asked" && draft?.name) keep(`asked-draft.${id}`, draft.name);
    else if (delivery) draft?.forget();
    return delivery;
  };
  return { enter, busy: entry.busy };
}

/** The draft behind a request for consent is erased once that is agreed to. Otherwise it stays, to be amended. */
export function settleAskedDraft(gameId: string, agreed: boolean): void {
  const asked = recall(`asked-draft.${gameId}`, "");
  if (agreed) forgetDrafts((name) => name === asked);
  keep(`asked-draft.${gameId}`, undefined);
}
