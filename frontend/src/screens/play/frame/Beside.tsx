import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { isMissingScreen } from "../../../api/client";
import "./Beside.css";

/** A tablet or a laptop, but no phone on its side. An em here is the browser's, so large text needs more. */
const ROOM = matchMedia("(min-width: 48em) and (min-height: 35em)");
const roomy = signal(ROOM.matches);
ROOM.addEventListener("change", () => {
  roomy.value = ROOM.matches;
});

/** Null once it has failed to load. */
const overview = signal<typeof import("../overview/Overview") | null>();

/** The map and the score, where there is room. A phone never loads them, and the turn never waits for them. */
export function Beside({ withScore }: { withScore: boolean }) {
  useEffect(() => {
    if (!roomy.value || overview.value !== undefined) return;
    import("../overview/Overview").then(
      (loaded) => {
        overview.value = loaded;
      },
      (error) => {
        overview.value = null;
        if (!isMissingScreen(error)) throw error;
      },
    );
  }, [roomy.value]);
  if (!roomy.value || overview.value === null) return null;
  const Overview = overview.value?.Overview;
  return (
    <aside class="overview" aria-label={withScore ? "Map and score" : "Map"}>
      {Overview && <Overview withScore={withScore} />}
    </aside>
  );
}
