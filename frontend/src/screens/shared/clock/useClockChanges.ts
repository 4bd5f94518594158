import type { Api } from "../../../api/types";
import { useRequest } from "../../../api/useRequest";
import { changeOrAsk, type Write } from "../../../table/askConsent";
import { useAnyTable } from "../../../table/useAnyTable";

/** Changes to the clock of any kind of game. A strict table is asked where it has to be. */
export function useClockChanges() {
  const { game, canAct, connection } = useAnyTable();
  const { api, path, id } = connection;
  const { run, busy } = useRequest();
  const send = (change: Api<"TableChange">, write: Write, then?: () => void) =>
    run(async () => {
      const outcome = await changeOrAsk(connection, change, write);
      await connection.refresh();
      if (outcome !== "dropped") then?.();
    });
  return {
    busy,
    /** False too where an organiser keeps the time. */
    mayKeepTime: canAct && !game.time.official,
    setLimits: (limits: Api<"TimeLimits">, then?: () => void) =>
      send(
        { type: "set_limits", limits },
        () => api.PUT("/api/v1/games/{id}/clock/", { ...path, body: limits }),
        then,
      ),
    removeClock: (then: () => void) =>
      send({ type: "remove_clock" }, () => api.DELETE("/api/v1/games/{id}/clock/", path), then),
    pause: () => send({ type: "pause" }, () => api.PUT("/api/v1/games/{id}/pause/", path)),
    resume: () => send({ type: "resume" }, () => api.DELETE("/api/v1/games/{id}/pause/", path)),
    settleQuiet: (quiet: number, counts: boolean) => {
      const request = { params: { path: { id, quiet } }, body: { counts } };
      return send({ type: "settle_quiet_time", quiet, counts }, () =>
        api.PUT("/api/v1/games/{id}/clock/quiet/{quiet}/", request),
      );
    },
  };
}
