/** A battle on its way from the calculator to a game's forces screen, which takes it once. */

import type { Api } from "../../../api/types";
import { keep, recall } from "../../../storage";

/** One that was not taken at once must not turn up in a later battle. */
const LIFE_MS = 60_000;

interface Handed {
  battle: Api<"BeginBattle">;
  at: number;
}

export const handOver = (game: string, battle: Handed["battle"]) =>
  keep(`handed.${game}`, { battle, at: Date.now() });

export function takeHanded(game: string): Handed["battle"] | undefined {
  const handed = recall<Handed | undefined>(`handed.${game}`, undefined);
  keep(`handed.${game}`, undefined);
  return handed && Date.now() - handed.at < LIFE_MS ? handed.battle : undefined;
}
