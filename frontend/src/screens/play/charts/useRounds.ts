import type { Api } from "../../../api/types";
import { useFetched } from "../../../api/useFetched";
import type { Connection } from "../../../table/Connection";
import { sum } from "../../../table/forces";
import { capitalized } from "../../../table/names";
import { usePastChanges } from "../../../table/usePastChanges";
import { type Table, useTable } from "../../../table/useTable";
import { membersOf } from "../score/standings";

export const MEASURES = { production: "Income", ipcs: "Treasury", victory_cities: "Victory cities" };
export type Measure = keyof typeof MEASURES;
export const MEASURED = Object.keys(MEASURES) as Measure[];
export type Grouping = "side" | "power";

/** Every power's standing at the start, as a round ended, or at present. */
export type Standing = { label: string } & Pick<Api<"ChartPoint">, Measure>;

export interface Series {
  name: string;
  /** Whose colour it takes. */
  power: string;
  /** A whole side has no roundel. */
  isSide: boolean;
  values: number[];
}

/** The first turn of each round, oldest first. */
async function openings({ patient, path }: Connection): Promise<Api<"ChartPoint">[]> {
  const points: Api<"ChartPoint">[] = [];
  let before: number | undefined;
  do {
    const params = { ...path.params, query: { before, limit: 500 } };
    const { results, next } = await patient.GET("/api/v1/games/{id}/chart/", { params });
    points.push(...results);
    before = next ?? undefined;
  } while (before !== undefined);
  return points.reverse().filter(({ round }, index) => round !== points[index - 1]?.round);
}

function standings({ state, game }: Table, points: Api<"ChartPoint">[]): Standing[] {
  const now = (measure: Measure) =>
    Object.fromEntries(Object.entries(state.powers).map(([id, power]) => [id, power[measure]]));
  const past = points.map((point, index) => ({ ...point, label: index ? `${point.round - 1}` : "Start" }));
  const present = { production: now("production"), ipcs: now("ipcs"), victory_cities: now("victory_cities") };
  // A game that was finished just as a round ended would show that round twice.
  const unchanged = MEASURED.every((measure) =>
    Object.entries(present[measure]).every(([id, value]) => past.at(-1)?.[measure][id] === value),
  );
  if (game.ending && past.length > 1 && unchanged) past.pop();
  return [...past, { ...present, label: game.ending ? "End" : "Now" }];
}

export function useRounds() {
  const table = useTable();
  const { connection, state } = table;
  const changes = usePastChanges();
  const fetched = useFetched(() => openings(connection), [state.turn_id, changes, connection.online.value]);
  return { fetched, rounds: fetched.data && standings(table, fetched.data) };
}

export function seriesOf(table: Table, rounds: Standing[], measure: Measure, by: Grouping): Series[] {
  const { state, powerName } = table;
  const total = (powers: string[]) => rounds.map((round) => sum(powers.map((id) => round[measure][id] ?? 0)));
  return Object.keys(state.sides).flatMap((side): Series[] => {
    const powers = membersOf(table, side);
    if (by === "side")
      return [{ name: capitalized(side), power: powers[0] ?? "", isSide: true, values: total(powers) }];
    return powers
      .map((power) => ({ name: powerName(power), power, isSide: false, values: total([power]) }))
      .filter(({ power, values }) => state.powers[power]?.has_treasury || values.some(Boolean));
  });
}
