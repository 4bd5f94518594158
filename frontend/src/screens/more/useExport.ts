import { answer, client } from "../../api/client";
import { useRequest } from "../../api/useRequest";
import { download } from "../../download";
import { myGame } from "../../table/myGames";
import { useAnyTable } from "../../table/useTable";

const EXPORT_TIMEOUT_MS = 120_000;

/** Saves the game as a file on this phone. */
export function useExport() {
  const { game, state, connection } = useAnyTable();
  const { run, busy } = useRequest();
  const fileName = `referee-${game.scenario}-round-${state.round}.json`;
  const save = () =>
    run(async () => {
      const patient = client(myGame(game.id)?.token, EXPORT_TIMEOUT_MS);
      const route = "/api/v1/games/{id}/export/";
      download(await answer(patient.GET(route, { ...connection.path, parseAs: "blob" })), fileName);
    });
  return { save, busy, fileName };
}
