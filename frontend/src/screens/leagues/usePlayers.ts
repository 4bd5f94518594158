import { useFromLeague } from "./useLeague";

/** The league's players, the highest rated first. */
export function usePlayers() {
  const fetched = useFromLeague("/api/v1/leagues/{league}/players/");
  return { ...fetched, data: fetched.data?.results };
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
