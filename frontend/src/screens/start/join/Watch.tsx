import { useEffect } from "preact/hooks";
import { useLocation } from "preact-iso";
import { client, Refused } from "../../../api/client";
import { useFetched } from "../../../api/useFetched";
import { rememberGame } from "../../../table/myGames";
import { Screen } from "../../../ui";
import { withHeldToken } from "./heldToken";

const DEAD_LINK = "This link opens no game. It may have been cut short, or the game deleted.";

async function admit(id: string, token: string): Promise<true> {
  const get = (api: ReturnType<typeof client>) =>
    api.GET("/api/v1/games/{id}/", { params: { path: { id } } });
  try {
    if (!(await withHeldToken(id, get))) rememberGame(await get(client(token)), token);
    return true;
  } catch (error) {
    throw error instanceof Refused && error.problem.status !== 429 ? new Error(DEAD_LINK) : error;
  }
}

/** A spectator's link. A phone that is already in the game keeps the token it has. */
export function Watch({ id }: { id: string }) {
  const { route, query } = useLocation();
  const page = query.show === "scoreboard" || query.show === "summary" ? `/${query.show}` : "";
  const fetched = useFetched(() => admit(id, location.hash.slice(1)), [id]);
  useEffect(() => {
    if (fetched.data) route(`/games/${id}${page}`, true);
  }, [fetched.data, id]);
  return <Screen title="Watch a game" back="/" awaiting={fetched} />;
}
