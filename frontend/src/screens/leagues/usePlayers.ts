import { answer } from "../../api/client";
import { useFetched } from "../../api/useFetched";
import { useLeague } from "./useLeague";

/** The league's players, the highest rated first. */
export function usePlayers() {
  const { league, client, path } = useLeague();
  return useFetched(
    async () => (await answer(client.GET("/api/v1/leagues/{league}/players/", { params: { path } }))).results,
    [league],
  );
}

/** A name as the service compares it: accents count, but not case, spacing or what cannot be seen. */
export function tidied(name: string): string {
  return name
    .replace(/\p{Cf}/gu, "")
    .normalize("NFC")
    .toLowerCase()
    .trim()
    .replace(/\s+/g, " ");
}

/** A name as it is searched for: without case, accents or stray spaces. */
export function folded(name: string): string {
  return tidied(name.normalize("NFKD").replace(/\p{M}/gu, ""));
}
