import type { Got, RouteFor } from "../api/types";
import { useFetched } from "../api/useFetched";
import { useAnyTable } from "./useAnyTable";

/** Reads a route of the open game, and again whenever `inputs` change. `more` fills in the rest of its address. */
export function useFromGame<Route extends RouteFor<"get", "/api/v1/games/{id}/">>(
  route: Route,
  inputs: unknown[],
  more: { path?: object; query?: object } = {},
) {
  const { api, id } = useAnyTable().connection;
  const params = { ...more, path: { id, ...more.path } };
  return useFetched(() => api.GET(route as never, { params } as never) as Promise<Got<Route>>, inputs);
}
