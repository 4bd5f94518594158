import { answer } from "../../api/client";
import type { Api } from "../../api/types";
import { useRequest } from "../../api/useRequest";
import { capitalized } from "../../table/names";
import { useEntry, useTable } from "../../table/useTable";
import { confirm } from "../../ui";

/** All that a phone can do about the table's time. */
export function useTimekeeper() {
  const { game, state, canAct, connection } = useTable();
  const { api, path } = connection;
  const request = useRequest();
  const entry = useEntry();
  const send = (write: () => Parameters<typeof answer>[0], then?: () => void) =>
    request.run(async () => {
      await answer(write());
      await connection.refresh();
      then?.();
    });
  const { side, text } = state.lead;
  return {
    busy: request.busy || entry.busy,
    /** False too where an organiser keeps the time. */
    mayKeepTime: canAct && !game.time.official,
    setLimits: (body: Api<"TimeLimits">, then: () => void) =>
      send(() => api.PUT("/api/v1/games/{id}/clock/", { ...path, body }), then),
    removeClock: (then: () => void) => send(() => api.DELETE("/api/v1/games/{id}/clock/", path), then),
    pause: () => send(() => api.PUT("/api/v1/games/{id}/pause/", path)),
    resume: () => send(() => api.DELETE("/api/v1/games/{id}/pause/", path)),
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
