import type { ComponentChildren } from "preact";
import { api } from "../../api/client";
import { useFetched } from "../../api/useFetched";
import { Notice } from "../../ui";
import { useInterval } from "./useInterval";

const ASK_EVERY_MS = 5000;

/** Says what has to wait while the service runs no jobs. */
export function JobsStopped({ children }: { children: ComponentChildren }) {
  return (
    <Notice tone="warning" title="Referee's background work has stopped">
      {children} Tell whoever runs Referee.
    </Notice>
  );
}

/** For a screen that waits on a job outside a game. A game hears of it over its socket. */
export function IfJobsStopped({ children }: { children: ComponentChildren }) {
  const { data, retry } = useFetched(() => api.GET("/healthz"), []);
  useInterval(retry, ASK_EVERY_MS);
  return data?.jobs === "stopped" ? <JobsStopped>{children}</JobsStopped> : null;
}
