import { keepCopy, recallCopy } from "../../table/copies";
import type { Draft } from "../../table/unsent";
import type { Campaign } from "./useCampaign";

const MOST = 4;

export interface Used {
  id: string;
  title: string;
  subject?: string;
}

/** The forms last used on this phone, the latest first. A title may name a secret, so they are a viewer's. */
export const recentlyUsed = ({ game, viewer }: Campaign) =>
  recallCopy<Used[]>(game.id, "recent", viewer)?.value ?? [];

export function noteUse(table: Campaign, { form: { id, title }, subject }: Draft): void {
  const { game, viewer } = table;
  const value = [{ id, title, subject }, ...recentlyUsed(table).filter((used) => used.id !== id)];
  keepCopy(game.id, "recent", { viewer, version: game.version, value: value.slice(0, MOST) });
}
