import { answer, client, Refused } from "../../api/client";
import { keep, recall } from "../../storage";

const KEPT = "laptop-key";
/** A key from a link. It replaces the kept one only once the service has accepted it. */
const OFFERED = "laptop-key-offered";

/** Whether only the computer that runs the service could open this address. It proves nothing. */
export const isLocal = (hostname: string) => /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(hostname);

/** Moves a key out of the address bar. Says whether there was one. */
export function takeKeyFromLink(): boolean {
  const offered = location.pathname === "/" && /^#key=([\w-]*)/.exec(location.hash);
  if (!offered) return false;
  keep(OFFERED, offered[1] || "cut-short");
  history.replaceState(history.state, "", "/");
  return true;
}

export const forgetKey = () => keep(KEPT, undefined);

/** For the routes under `laptop/`. */
export function laptopClient(key = recall(KEPT, "")) {
  const made = client();
  made.use({ onRequest: ({ request }) => request.headers.set("Laptop-Key", key) });
  return made;
}

/** "open" on the laptop's screen, "refused" if this browser's key no longer fits, or else "no-key". */
export async function tryKey(): Promise<"open" | "refused" | "no-key"> {
  const keys = [recall(OFFERED, ""), recall(KEPT, "")].filter(Boolean);
  for (const key of keys) {
    try {
      await answer(laptopClient(key).GET("/api/v1/laptop/network/"));
      keep(KEPT, key);
      keep(OFFERED, undefined);
      return "open";
    } catch (error) {
      if (!(error instanceof Refused && error.problem.code === "laptop-only")) throw error;
    }
  }
  keep(OFFERED, undefined);
  return keys.length > 0 ? "refused" : "no-key";
}

export async function fetchLaptop() {
  takeKeyFromLink();
  return (await tryKey()) === "open" ? answer(laptopClient().GET("/api/v1/laptop/games/")) : null;
}
