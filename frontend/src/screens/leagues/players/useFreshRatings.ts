import { useEffect } from "preact/hooks";
import { useLeague } from "../useLeague";

const AGAIN_MS = 1500;

/** Fetches the league on arrival, and again for as long as its ratings are being worked out. */
export function useFreshRatings(): boolean {
  const { league, reload } = useLeague();
  useEffect(reload, []);
  useEffect(() => {
    if (league.ratings_current) return;
    const timer = window.setTimeout(reload, AGAIN_MS);
    return () => window.clearTimeout(timer);
  }, [league]);
  return league.ratings_current;
}
