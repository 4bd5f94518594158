import { api, Refused } from "../../../api/client";
import type { Api } from "../../../api/types";

const RETRY_MS = 1000;
/** A socket on dead wifi never closes by itself: it only falls silent. */
const SILENCE_MS = 10_000;

const path = (id: string) => ({ params: { path: { id } } });

export function cancelJob(id: string): Promise<unknown> {
  return api.POST("/api/v1/jobs/{id}/cancel/", path(id));
}

/** Passes on pushed progress until the socket closes, as it does when the job ends. */
function listen(id: string, onProgress: (progress: number) => void, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/ws/jobs/${id}/`);
    let silence = window.setTimeout(close, SILENCE_MS);
    function close() {
      window.clearTimeout(silence);
      signal.removeEventListener("abort", close);
      socket.onmessage = socket.onclose = null;
      socket.close();
      resolve();
    }
    signal.addEventListener("abort", close);
    socket.onclose = close;
    socket.onmessage = (message) => {
      window.clearTimeout(silence);
      silence = window.setTimeout(close, SILENCE_MS);
      onProgress(JSON.parse(message.data).progress);
    };
  });
}

/** Gives a job's last report, through any break in the wifi. Null if `signal` is aborted first. */
export async function followJob(
  id: string,
  onProgress: (progress: number) => void,
  signal: AbortSignal,
): Promise<Api<"JobReport"> | null> {
  while (!signal.aborted) {
    await listen(id, onProgress, signal);
    if (signal.aborted) break;
    const report = await api.GET("/api/v1/jobs/{id}/", path(id)).catch((error) => {
      if (error instanceof Refused) throw error;
    });
    if (report && report.status !== "queued" && report.status !== "running") return report;
    if (report) onProgress(report.progress);
    await new Promise((resolve) => window.setTimeout(resolve, RETRY_MS));
  }
  return null;
}
