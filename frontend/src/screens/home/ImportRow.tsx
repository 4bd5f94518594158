import { useRef } from "preact/hooks";
import { useLocation } from "preact-iso";
import { answer, client } from "../../api/client";
import type { Api } from "../../api/types";
import { useRequest } from "../../api/useRequest";
import { rememberGame } from "../../table/myGames";
import { Icon, Row } from "../../ui";

const IMPORT_TIMEOUT_MS = 120_000;

async function read(file: File): Promise<Api<"ExportedGame">> {
  try {
    return JSON.parse(await file.text());
  } catch {
    throw new Error(`${file.name} is not a game exported from Referee.`);
  }
}

export function ImportRow() {
  const { route } = useLocation();
  const { run, busy } = useRequest();
  const picker = useRef<HTMLInputElement>(null);
  const take = (input: HTMLInputElement) =>
    run(async () => {
      const file = input.files?.[0];
      input.value = ""; // so that the same file can be chosen again
      if (!file) return;
      const body = await read(file);
      const game = await answer(client(undefined, IMPORT_TIMEOUT_MS).POST("/api/v1/games/import/", { body }));
      rememberGame(game, game.token);
      route(`/games/${game.id}/invite`);
    });
  return (
    <>
      <Row
        art={busy ? <span class="spinner" /> : <Icon name="share" />}
        title="Import a game"
        detail="From a file that Referee exported"
        disabled={busy}
        onClick={() => picker.current?.click()}
      />
      <input ref={picker} hidden type="file" accept=".json" onChange={(event) => take(event.currentTarget)} />
    </>
  );
}
