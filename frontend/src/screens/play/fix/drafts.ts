/** A correction's half-entered forms. They are kept until a correction is made. */
import { type FormDraft, forgetDrafts } from "../../../drafts";
import { useGameDraft } from "../../../table/useGameDraft";

/** `subject` is the part of the past that the form is about. */
export function useFixDraft(form: string, subject: unknown, madeFor: unknown = null): FormDraft {
  return useGameDraft(`fix.${form}.${JSON.stringify(subject)}`, madeFor);
}

export function forgetFixDrafts(gameId: string): void {
  forgetDrafts((name) => name.startsWith(`${gameId}.fix.`));
}
