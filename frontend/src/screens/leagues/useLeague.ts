import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Api, Got, RouteFor } from "../../api/types";
import { useFetched } from "../../api/useFetched";
import { type FormDraft, useDraft } from "../../drafts";
import { accountClient, session } from "./account/session";

export function openLeague(league: Api<"LeagueAnswer">, reload: () => void, outOfTouch: boolean) {
  const role = league.me?.role;
  return {
    league,
    client: accountClient(),
    /** For `params: { path }`, or `params: { path: { ...path, event } }`. */
    path: { league: league.id },
    /** The address of one of the league's screens: `href("/events/3")`. */
    href: (rest = "") => `/leagues/${league.id}${rest}`,
    organises: role === "organiser",
    /** True of an organiser too. */
    referees: role === "organiser" || role === "referee",
    /** Fetches the league again, after a change. */
    reload,
    /** The last look at the service failed, so what is shown may be old. */
    outOfTouch,
  };
}

type OpenLeague = ReturnType<typeof openLeague>;

export const LeagueContext = createContext<OpenLeague | null>(null);

export function useLeague(): OpenLeague {
  const open = useContext(LeagueContext);
  if (!open) throw new Error("This screen belongs under a league.");
  return open;
}

/** `useDraft` for a form of the open league. It is for the account that is signed in. */
export function useLeagueDraft(name: string, madeFor: unknown = null): FormDraft {
  return useDraft(`${useLeague().league.id}.${name}`, [session.value?.username, madeFor]);
}

/** Reads a route of the open league, and again when the league changes. `more` fills in the rest of its address. */
export function useFromLeague<Route extends RouteFor<"get", "/api/v1/leagues/{league}/">>(
  route: Route,
  more: { path?: object; query?: object } = {},
) {
  const { league, client, path } = useLeague();
  const params = { ...more, path: { ...path, ...more.path } };
  const load = () => client.GET(route as never, { params } as never) as Promise<Got<Route>>;
  return useFetched(load, [league, JSON.stringify(more)]);
}
