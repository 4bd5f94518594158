import { answer, client } from "../../api/client";
import { useRequest } from "../../api/useRequest";
import { myGame } from "../../table/myGames";
import { useTable } from "../../table/useTable";

const EXPORT_TIMEOUT_MS = 120_000;

function download(file: Blob, name: string): void {
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(file),
    download: name,
  });
  link.click();
  // Some browsers only start to read the file after the click has returned.
  window.setTimeout(() => URL.revokeObjectURL(link.href), EXPORT_TIMEOUT_MS);
}

/** Saves the game as a file on this phone. */
export function useExport() {
  const { game, state, connection } = useTable();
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
