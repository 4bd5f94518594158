import { answer } from "../../../api/client";
import { useFetched } from "../../../api/useFetched";
import { useAnyTable } from "../../../table/useAnyTable";

/** The game's notes and photos. A change to them makes every phone fetch the game, and so these. */
export function useNotes() {
  const { game, connection } = useAnyTable();
  return useFetched(() => answer(connection.api.GET("/api/v1/games/{id}/notes/", connection.path)), [game]);
}
