import { useRequest } from "../../../api/useRequest";
import type { Write } from "../../../table/askConsent";
import { capitalized } from "../../../table/names";
import { useEntry, useTable } from "../../../table/useTable";
import { confirm } from "../../../ui";
import { useClockChanges } from "../../shared/clock/useClockChanges";

/** All that a phone can do about the table's time. */
export function useTimekeeper() {
  const { game, state, connection } = useTable();
  const { api, path } = connection;
  const changes = useClockChanges();
  const request = useRequest();
  const entry = useEntry();
  const send = (write: Write) =>
    request.run(async () => {
      await write();
      await connection.refresh();
    });
  const { side, text } = state.lead;
  return {
    ...changes,
    busy: changes.busy || request.busy || entry.busy,
    callTime: () => send(() => api.PUT("/api/v1/games/{id}/time-call/", path)),
    playOn: () => send(() => api.DELETE("/api/v1/games/{id}/time-call/", path)),
    setLastRound: (round: number | null) => entry.enter({ type: "change_options", round_limit: round }),
    finishOnTime: async () => {
      const title = side ? `Finish with a win for the ${capitalized(side)}?` : "Finish with a draw?";
      const body = `${text}. This stops all entries; you can reopen the game.`;
      if (!(await confirm({ title, body, action: "Finish" }))) return;
      // The lead that was agreed to is this version's.
      await entry.enter({ type: "finish", by: "time", winner: side, expected_version: game.version });
    },
  };
}
