import type { Api } from "../../../api/types";
import { counted } from "../../../table/names";

export const TIMEOUT_MS = 180_000;

export type Contents = "results" | "players";
export type Report = Api<"ImportReport">;
export type Answers = Record<string, string>;

/** Such as "12 results and 3 players". Empty for nothing. */
export const added = (results: number, players: number) =>
  [results && counted(results, "result"), players && counted(players, "player")]
    .filter(Boolean)
    .join(" and ");
