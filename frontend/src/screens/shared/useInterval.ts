import { useEffect, useRef } from "preact/hooks";

/** Calls `tick` every so often while the page is in view, and when it comes back into view. */
export function useInterval(tick: () => void, ms: number): void {
  const latest = useRef(tick);
  latest.current = tick;
  useEffect(() => {
    const ifSeen = () => document.hidden || latest.current();
    const timer = window.setInterval(ifSeen, ms);
    document.addEventListener("visibilitychange", ifSeen);
    return () => {
      window.clearInterval(timer);
      document.removeEventListener("visibilitychange", ifSeen);
    };
  }, [ms]);
}
