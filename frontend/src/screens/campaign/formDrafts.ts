/** A campaign's half-filled forms. They may hold secrets, so each is kept only for the factions that typed it. */
import { type FormDraft, forgetDrafts } from "../../drafts";
import type { Draft } from "../../table/unsent";
import { useGameDraft } from "../../table/useGameDraft";
import { useCampaign } from "./useCampaign";

/** `mending` is the key of the refused entry that the form is to replace. */
export function useFormDraft({ form, subject }: Draft, mending?: string): FormDraft {
  const { viewer, state } = useCampaign();
  const which = mending ?? JSON.stringify([form.id, subject, form.fixed]);
  // A form's limits and defaults move with every entry at the table, which must not cost a player the draft.
  return useGameDraft(`form.${which}`, [viewer, state.turn_id, form.fields.map(({ name }) => name)]);
}

export function forgetOthersForms(gameId: string, viewer: string): void {
  forgetDrafts(
    (name, madeFor) => name.startsWith(`${gameId}.form.`) && !madeFor.includes(JSON.stringify(viewer)),
  );
}
