import type { Api } from "../../../api/types";
import { added, seenIn, sightingLabel, sightingsOf } from "../../../table/seen";
import { newKey } from "../../../table/unsent";
import { type Table, useTable } from "../../../table/useTable";
import { agree, byPlace, type Count, placeOf, type Tally } from "./tallies";

/** A space as the census has it. */
export interface CensusSpace {
  place: string;
  name: string;
  /** Its current counts: none, one, or several that disagree. */
  counts: Count[];
  /** Its count from before play went on. */
  earlier?: Count;
  /** What Referee last saw there, and when. */
  suggestion: Tally;
  seen: string;
}

/** The census with the counts that this phone has yet to send, and the way to add one. */
export function useCensus() {
  const table = useTable();
  const { state, board, connection } = table;
  const { now, counts } = state.census;
  const current = byPlace(counts.filter(({ at, superseded }) => at.mark === now.mark && !superseded));
  const earlier = byPlace(counts.filter(({ at, superseded }) => at.mark !== now.mark || superseded));
  for (const { action, problem } of connection.outbox.entries.value) {
    if (action.type !== "count_pieces" || problem || (action.at ?? now).mark !== now.mark) continue;
    for (const { replaces = [], ...tally } of action.counts) {
      const rivals = (current.get(placeOf(tally)) ?? []).filter(
        (other) => !replaces.includes(other.id) && !agree(table, other, tally),
      );
      current.set(placeOf(tally), [...rivals, { ...tally, id: action.id, at: now }]);
    }
  }

  const spaceAt = (where: Tally): CensusSpace => {
    const place = placeOf(where);
    const before = earlier.get(place)?.at(-1);
    return {
      place,
      name: where.space ? table.placeName(where.space) : (where.name ?? ""),
      counts: current.get(place) ?? [],
      earlier: before,
      ...suggested(table, where, before),
    };
  };
  const likely = [
    ...board.territories.filter(
      ({ id, unknown }) =>
        state.territories[id]?.controller || unknown?.includes("owner") || sightingsOf(table, id).length,
    ),
    ...board.sea_zones.filter(({ id }) => sightingsOf(table, id).length),
  ];
  const known: Tally[] = [
    ...likely.map(({ id }) => ({ space: id })),
    ...[...earlier.values()].flat().filter(({ units = {} }) => Object.keys(units).length),
    ...[...current.values()].flat(),
  ];

  /** Gives the new counts' id at once, and later whether they were taken. */
  const count = (made: (Tally & Pick<Api<"NewCount">, "replaces">)[]) => {
    const id = newKey();
    // Behind this phone's unsent entries, the board is at a moment that the service has not named yet.
    const at = table.unsent.length > 0 ? undefined : now;
    const sent = made.map(({ space, name, units, damaged, note, replaces }) => ({
      ...(space ? { space } : { name }),
      ...{ units, damaged, note: note?.trim() || undefined, replaces },
    }));
    const acted = table.act({ type: "count_pieces", id, at, counts: sent });
    return { id, taken: acted.then(({ status }) => status !== "refused") };
  };
  const spaces = [...new Map(known.map((where) => [placeOf(where), where])).values()].map(spaceAt);
  return { spaces, spaceAt, count };
}

export type Census = ReturnType<typeof useCensus>;

function suggested(table: Table, { space, name }: Tally, earlier?: Count) {
  const sightings = space ? sightingsOf(table, space).filter((each) => !each.elsewhere_perhaps) : [];
  const standing = earlier && !earlier.superseded ? earlier : undefined;
  const units = space ? seenIn(table, space) : added([standing?.units ?? {}]);
  const labels = standing ? [`Counted in round ${standing.at.round}`] : sightings.map(sightingLabel);
  return {
    suggestion: { space, name, units, damaged: standing?.damaged, note: standing?.note },
    seen: labels.join(" + ") || "Nothing seen",
  };
}
