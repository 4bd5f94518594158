import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { answer } from "../../api/client";
import { type Fetched, useFetched } from "../../api/useFetched";
import { accountClient } from "./account";
import { LeagueContext, openLeague } from "./useLeague";
import "./leagues.css";

interface Props {
  id: string;
  /** What to show until the league is there. */
  pending: (fetched: Fetched<unknown>) => ComponentChildren;
  children: ComponentChildren;
}

/** Gives `useLeague` its league. Give it a new key for another league or another account. */
export function LeagueProvider({ id, pending, children }: Props) {
  const fetched = useFetched(
    () => answer(accountClient().GET("/api/v1/leagues/{league}/", { params: { path: { league: id } } })),
    [],
  );
  const open = useMemo(() => fetched.data && openLeague(fetched.data, fetched.retry), [fetched.data]);
  return open ? <LeagueContext.Provider value={open}>{children}</LeagueContext.Provider> : pending(fetched);
}
