import { ErrorBoundary } from "preact-iso";
import { client, problemIn } from "../../api/client";
import { useFetched } from "../../api/useFetched";
import { myGame, rememberGame } from "../../table/myGames";
import { CAMPAIGN } from "../../table/shapes";
import { Pending } from "../../ui";
import { Play } from "../play/Play";
import { ShutOut } from "../shared/game/Opening";
import { later } from "../shared/later";

const Campaign = later(() => import("../campaign/Campaign"), "Campaign");

/** Everything under /games/:id. */
export function Game({ id }: { id: string }) {
  const { token, scenario } = myGame(id) ?? {};
  // A phone that holds only a token asks which game it is for.
  const asked = useFetched(async () => {
    if (!token || scenario) return;
    rememberGame(await client(token).GET("/api/v1/games/{id}/", { params: { path: { id } } }), token);
  }, [id, token]);
  if (!token || problemIn(asked.error)?.remedy === "other-token") return <ShutOut id={id} />;
  if (!scenario) return <Pending fetched={asked} />;
  if (scenario !== CAMPAIGN) return <Play key={token} id={id} token={token} />;
  return (
    <ErrorBoundary>
      <Campaign key={token} id={id} token={token} />
    </ErrorBoundary>
  );
}
