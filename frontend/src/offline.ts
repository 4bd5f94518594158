/** Having the app itself at hand without the wifi, and up to date with it. */
import { toast } from "./ui";

const IDLE_MS = 3000;
const fetched = new Set<string>();
let fetching = false;

/** Browsers offer service workers only over HTTPS and on localhost. */
export function install(): void {
  window.setTimeout(() => navigator.serviceWorker?.register("/sw.js").catch(() => null), IDLE_MS);
  void checkForUpdate(true);
}

/** Once the phone is idle, puts these pages and every late screen in the HTTP cache. Gives a way to cancel. */
export function stockUp(pages: string[]): () => void {
  const timer = window.setTimeout(async () => {
    if (fetching) return;
    fetching = true;
    try {
      await checkForUpdate(false);
      // A service worker has them all, and requests through it would hold up its successor.
      if (navigator.serviceWorker?.controller) return;
      const files: string[] = await (await fetch("/files.json")).json();
      for (const address of [...pages, ...files]) await prefetch(address);
    } catch {
      // The next connection takes up the rest.
    } finally {
      fetching = false;
    }
  }, IDLE_MS);
  return () => window.clearTimeout(timer);
}

async function prefetch(address: string): Promise<void> {
  if (fetched.has(address)) return;
  const cache = address.startsWith("/assets/") ? "default" : "no-cache";
  const response = await fetch(address, { cache, priority: "low" });
  await response.blob();
  if (response.ok) fetched.add(address);
}

/** The page may have come from a cache, or have stayed open while the service was upgraded. */
async function checkForUpdate(starting: boolean): Promise<void> {
  const running = document.querySelector("script[type=module]")?.getAttribute("src") ?? "";
  const page = await fetch("/", { cache: "no-cache" })
    .then((response) => response.text())
    .catch(() => "");
  if (!page.includes('<div id="app"') || page.includes(running)) return;
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (starting && navigation?.type !== "reload") location.reload();
  else toast("Referee has been updated.", { action: { label: "Reload", onClick: () => location.reload() } });
}
