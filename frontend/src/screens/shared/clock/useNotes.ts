import { useAnyTable } from "../../../table/useAnyTable";
import { useFromGame } from "../../../table/useFromGame";

/** The game's notes and photos. A change to them makes every phone fetch the game, and so these. */
export function useNotes() {
  const { game } = useAnyTable();
  return useFromGame("/api/v1/games/{id}/notes/", [game]);
}
