import { useEffect } from "preact/hooks";
import { client, problemIn } from "../../../api/client";
import type { Api } from "../../../api/types";
import { useFetched } from "../../../api/useFetched";
import { keep, recall } from "../../../storage";

const KEPT = "laptop-key";
/** A key from a link. It replaces the kept one only once the service has accepted it. */
const OFFERED = "laptop-key-offered";
const LOOK_EVERY_MS = 5000;

/** Whether only the computer that runs the service could open this address. It proves nothing. */
export const isLocal = (hostname: string) => /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(hostname);

/** Moves a key out of the address bar. */
function takeKeyFromLink(): void {
  const offered = /^#key=([\w-]*)/.exec(location.hash);
  if (!offered) return;
  keep(OFFERED, offered[1] || "cut-short");
  history.replaceState(history.state, "", location.pathname);
}

/** Makes this browser an ordinary player's again. */
export function forgetKey(): void {
  keep(KEPT, undefined);
}

/** For the routes under `laptop/`. */
export function laptopClient(key = recall(KEPT, "")) {
  return client(undefined, undefined, { onRequest: ({ request }) => request.headers.set("Laptop-Key", key) });
}

/** The laptop's network if this browser has the key. "refused": it has a key, which does not fit. */
async function tryKey(): Promise<Api<"Network"> | "refused" | "no-key"> {
  takeKeyFromLink();
  const keys = [recall(OFFERED, ""), recall(KEPT, "")].filter(Boolean);
  for (const key of keys) {
    try {
      const network = await laptopClient(key).GET("/api/v1/laptop/network/");
      keep(KEPT, key);
      keep(OFFERED, undefined);
      return network;
    } catch (error) {
      if (problemIn(error)?.status !== 403) throw error;
    }
  }
  keep(OFFERED, undefined);
  return keys.length > 0 ? "refused" : "no-key";
}

/** `network` is set on the laptop's screen, and follows the address for as long as the page is in view. */
export function useLaptop() {
  const fetched = useFetched(tryKey, []);
  const network = typeof fetched.data === "object" ? fetched.data : undefined;
  useEffect(() => {
    // The printed link, pasted over the start screen, changes only the part after the #.
    addEventListener("hashchange", fetched.retry);
    return () => removeEventListener("hashchange", fetched.retry);
  }, []);
  useEffect(() => {
    if (fetched.loading || !(network || fetched.error)) return;
    const timer = setInterval(() => document.hidden || fetched.retry(), LOOK_EVERY_MS);
    return () => clearInterval(timer);
  }, [fetched.loading, network]);
  return { fetched, network };
}
