import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Api } from "../../../api/types";

export type Tournament = Api<"EventAnswer">;
export type Round = Api<"RoundView">;
export type Match = Api<"MatchView">;
export type Entrant = Api<"EntrantView">;

export const EVENT = "/api/v1/leagues/{league}/events/{event}/";

export interface OpenEvent {
  event: Tournament;
  /** For `params: { path }`. */
  path: { league: string; event: number };
  /** The address of one of the event's screens: `href("/standings")`. */
  href: (rest?: string) => string;
  nameOf: (entrant: number | null) => string;
  /** One of the service's times, by this phone's own clock. */
  localTime: (at: string) => number;
  /** The last look at the service failed, so what is shown may be old. */
  outOfTouch: boolean;
  /** Shows the event as a change, or another look, has left it. */
  show: (event: Tournament) => void;
  reload: () => void;
}

export const EventContext = createContext<OpenEvent | null>(null);

export function useEvent(): OpenEvent {
  const open = useContext(EventContext);
  if (!open) throw new Error("This screen belongs under an event.");
  return open;
}

export const published = (event: Tournament) => event.rounds.filter((round) => round.published);
export const decided = (match: Match) => match.allies === null || match.result?.status === "confirmed";

/** The entrant that has won a table, once that counts. */
export function winnerOf(match: Match): number | null {
  if (match.allies === null) return match.axis;
  return decided(match) && match.result?.winner ? match[match.result.winner] : null;
}
