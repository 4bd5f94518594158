import { useEffect, useMemo } from "preact/hooks";
import { stockUp } from "../offline";
import { Connection } from "./Connection";
import type { Shapes } from "./shapes";
import type { SendingRules } from "./unsent";

/** Connects to a game for as long as the component is shown. `pagesOf` are to open without the wifi. */
export function useConnection<S extends Shapes>(
  { id, token }: { id: string; token: string },
  rules: SendingRules<S>,
  pagesOf: (game: S["game"]) => string[],
): Connection<S> {
  const connection = useMemo(() => new Connection(id, token, rules), [id, token]);
  useEffect(() => () => connection.close(), [connection]);
  const game = connection.online.value && connection.game.value;
  useEffect(() => {
    if (game) return stockUp(pagesOf(game).map((page) => `/games/${id}${page}`));
  }, [id, Boolean(game)]);
  useLeaveWarning(connection);
  if (connection.fault.value) throw connection.fault.value;
  return connection;
}

/** Asks before a reload that would lose an entry, or that could not fetch the page again. */
function useLeaveWarning(connection: Connection): void {
  const stranded = !connection.online.value && !navigator.serviceWorker?.controller;
  const warns = stranded || connection.outbox.atRisk;
  useEffect(() => {
    if (!warns) return;
    const warn = (event: Event) => event.preventDefault();
    window.addEventListener("beforeunload", warn);
    return () => window.removeEventListener("beforeunload", warn);
  }, [warns]);
}
