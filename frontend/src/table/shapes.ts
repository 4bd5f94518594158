import type { Client } from "openapi-fetch";
import type { paths } from "../api/schema";
import type { Api } from "../api/types";

export const CAMPAIGN = "a-world-at-war";

export type AnyGame = Api<"GameAnswer"> | Api<"CampaignAnswer">;

type Route<Rest extends string> = `/api/v1/games/{id}/${Rest}` & keyof paths;

type Answering<Rest extends string, Method extends "get" | "post", Answer> = {
  [Path in Route<Rest>]: Omit<paths[Path], Method> &
    Record<
      Method,
      Omit<paths[Path][Method], "responses"> & {
        responses: { 200: { content: { "application/json": Answer } } };
      }
    >;
};

/** Four routes answer in the shapes of the game that is played. A game's client knows which. */
type ClientOf<Game, Done, Log, Ledger> = Client<
  Omit<paths, Route<"" | "actions/" | "log/" | "ledger/">> &
    Answering<"", "get", Game> &
    Answering<"actions/", "post", Done> &
    Answering<"log/", "get", Log> &
    Answering<"ledger/", "get", Ledger>
>;

export type GameClient = ClientOf<Api<"GameAnswer">, Api<"ActionAnswer">, Api<"LogPage">, Api<"LedgerPage">>;

export type CampaignClient = ClientOf<
  Api<"CampaignAnswer">,
  Api<"CampaignActionAnswer">,
  Api<"CampaignLogPage">,
  Api<"BrpLedgerPage">
>;
