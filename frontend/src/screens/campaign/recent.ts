import type { Api } from "../../api/types";
import { keep, recall } from "../../storage";

const MOST = 5;

export interface Used {
  id: string;
  title: string;
  subject?: string;
}

/** The forms last used on this phone, the latest first. */
export const recentlyUsed = (gameId: string) => recall<Used[]>(`recent.${gameId}`, []);

/** A row of a secret section may name a secret, so its forms are not noted. */
export function noteUse(gameId: string, { form, subject }: { form: Api<"Form">; subject?: string }): void {
  if (form.secret && subject) return;
  const others = recentlyUsed(gameId).filter(({ id }) => id !== form.id);
  keep(`recent.${gameId}`, [{ id: form.id, title: form.title, subject }, ...others].slice(0, MOST));
}
