import type { Api, Force } from "../api/types";
import { merged, only, total } from "./forces";
import type { Names } from "./names";

export type Sighting = Api<"Sighting">;
/** Units by power. */
export type Pieces = Record<string, Force>;
type Table = Names & { state: Pick<Api<"GameState">, "seen"> };

/** What Referee has seen in a space: what last stood there, then the latest placement. Only ever a suggestion. */
export function sightingsOf({ state, territories, seaZones, units }: Table, space: string): Sighting[] {
  const since = state.seen[space];
  if (since) return since;
  const setUp = Object.entries((territories.get(space) ?? seaZones.get(space))?.units ?? {});
  const pieces = added(
    setUp.map(([power, force]) => ({ [power]: only(force, (id) => !units.get(id)?.factory) })),
  );
  return Object.keys(pieces).length
    ? [{ source: "set-up", round: 1, units: pieces, elsewhere_perhaps: false }]
    : [];
}

/** All that is likely to stand there, without new ships that may have gone to another zone. */
export function seenIn(table: Table, space: string): Pieces {
  return added(sightingsOf(table, space).flatMap((seen) => (seen.elsewhere_perhaps ? [] : [seen.units])));
}

export function sightingLabel({ source, round, elsewhere_perhaps }: Sighting): string {
  if (source === "set-up") return "As set up";
  if (source !== "placed") return `Last seen, round ${round}`;
  return `Placed${elsewhere_perhaps ? " here or nearby" : ""}, round ${round}`;
}

/** Power by power, leaving out any that has nothing. */
export function added(groups: Pieces[]): Pieces {
  const all: Pieces = {};
  for (const [power, force] of groups.flatMap((group) => Object.entries(group))) {
    if (total(force) > 0) all[power] = merged(all[power] ?? {}, force);
  }
  return all;
}
