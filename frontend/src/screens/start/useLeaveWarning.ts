import { useEffect } from "preact/hooks";
import type { Connection } from "../../table/Connection";

/** Asks before a reload that would lose an entry, or that could not fetch the page again. */
export function useLeaveWarning(connection: Connection): void {
  const stranded = !connection.online.value && !navigator.serviceWorker?.controller;
  const warns = stranded || connection.outbox.atRisk;
  useEffect(() => {
    if (!warns) return;
    const warn = (event: Event) => event.preventDefault();
    window.addEventListener("beforeunload", warn);
    return () => window.removeEventListener("beforeunload", warn);
  }, [warns]);
}
