import { signal } from "@preact/signals";
import { useLocation } from "preact-iso";
import { client, Refused } from "../../../api/client";
import { useRequest } from "../../../api/useRequest";
import { rememberGame } from "../../../table/myGames";
import { confirm } from "../../../ui";

const TIMEOUT_MS = 60 * 60_000;

/** The sealed file that this phone has chosen. It is sent again once every side has given its code. */
export const sealedFile = signal<{ waiting: string; file: File } | null>(null);

type IfMissing = "refuse" | "accept";

/** The browser sends the file from its disk, so the phone needs no memory for a large one. */
function upload(file: File, missing: IfMissing, ownCode?: string) {
  return client(undefined, TIMEOUT_MS).POST("/api/v1/games/import/", {
    params: { query: { missing }, header: { "Recovery-Code": ownCode } },
    headers: { "Content-Type": "application/json" },
    body: file as never,
    bodySerializer: () => file,
  });
}

/** Makes a game from a file and opens it. Nothing is left behind without the player's word. */
export function useImport() {
  const { route, path } = useLocation();
  const { run, busy } = useRequest();

  async function attempt(file: File, ownCode?: string, missing: IfMissing = "refuse"): Promise<void> {
    try {
      const game = await upload(file, missing, ownCode);
      rememberGame(game, game.token);
      route(`/games/${game.id}/invite`, path !== "/");
      sealedFile.value = null;
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      const waiting = error.location.match(/imports\/(\w+)/)?.[1];
      if (waiting) {
        sealedFile.value = { waiting, file };
        route(`/import/${waiting}`, path !== "/");
      } else if (error.problem.remedy === "accept-missing") {
        const body = `${error.message} The game can go on without that, and its log will say so.`;
        if (await confirm({ title: "Something is missing", body, action: "Import anyway" }))
          await attempt(file, ownCode, "accept");
      } else throw error;
    }
  }

  return { send: (...given: Parameters<typeof attempt>) => run(() => attempt(...given)), busy };
}
