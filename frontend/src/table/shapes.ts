import type { Api } from "../api/types";

export const CAMPAIGN = "a-world-at-war";

/** What the routes that every game has take and give, in Axis & Allies. */
export interface AxisAndAllies {
  game: Api<"GameAnswer">;
  action: Api<"Action">;
  done: Api<"ActionAnswer">;
  entry: Api<"LogEntry">;
  line: Api<"LedgerLine">;
}

export interface AWorldAtWar {
  game: Api<"CampaignAnswer">;
  action: Api<"CampaignAction">;
  done: Api<"CampaignActionAnswer">;
  entry: Api<"CampaignLogEntry">;
  line: Api<"BrpLedgerPage">["results"][number];
}

/** Those of any game. */
export type Shapes = { [Part in keyof AxisAndAllies]: (AxisAndAllies | AWorldAtWar)[Part] };

export type AnyGame = Shapes["game"];

/** Part of a book, newest first. */
export interface Page<T> {
  results: T[];
  next: number | null;
}
