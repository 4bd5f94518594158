import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { problemIn } from "../../api/client";
import { type Fetched, useFetched } from "../../api/useFetched";
import { listen } from "../../table/socket";
import { useInterval } from "../shared/useInterval";
import { accountClient, session } from "./account/session";
import { LeagueContext, openLeague } from "./useLeague";
import { editions } from "./words";
import "./leagues.css";

const GATHERING_MS = 250;
/** A hint can be lost while a hosted service is without its Redis. */
const ANYHOW_MS = 30_000;

interface Props {
  id: string;
  /** What to show until the league is there. */
  pending: (fetched: Fetched<unknown>) => ComponentChildren;
  children: ComponentChildren;
}

/** Gives `useLeague` its league. Give it a new key for another league or another account. */
export function LeagueProvider({ id, pending, children }: Props) {
  const fetched = useFetched(async () => {
    const params = { path: { league: id } };
    const league = await accountClient().GET("/api/v1/leagues/{league}/", { params });
    editions.value = league.editions;
    return league;
  }, []);
  const league = problemIn(fetched.error)?.status === 404 ? undefined : fetched.data;
  useEffect(() => league && follow(id, fetched.retry), [Boolean(league)]);
  useInterval(() => league && fetched.retry(), ANYHOW_MS);
  const [outOfTouch, setOutOfTouch] = useState(false);
  if (!fetched.loading && outOfTouch !== Boolean(fetched.error)) setOutOfTouch(!outOfTouch);
  const open = useMemo(() => league && openLeague(league, fetched.retry, outOfTouch), [league, outOfTouch]);
  return open ? <LeagueContext.Provider value={open}>{children}</LeagueContext.Provider> : pending(fetched);
}

/** Calls `onChange` once for hints that come together, and at each new connection. Gives a way to stop. */
function follow(id: string, onChange: () => void): () => void {
  let gathering: number | undefined;
  const soon = () => {
    gathering ??= window.setTimeout(() => {
      gathering = undefined;
      onChange();
    }, GATHERING_MS);
  };
  let wasConnected = false;
  const stop = listen(`leagues/${id}`, session.peek()?.token ?? "", {
    hint: ({ type }) => type === "league" && soon(),
    connected: (connected) => {
      if (wasConnected && !connected) soon(); // it may have been shut out
      wasConnected = connected;
    },
  });
  return () => {
    window.clearTimeout(gathering);
    stop();
  };
}
