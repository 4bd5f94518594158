import type { Api } from "../../../api/types";
import { useFetched } from "../../../api/useFetched";
import { type Table, useTable } from "../../../table/useTable";
import { sitsOpposite } from "../frame/seating";

/** Whether this phone is on the side that is attacked in this turn, and the attacker has a phone too. */
export const defendsApart = (table: Table) => table.canAct && sitsOpposite(table, table.state.turn);

/** Whether the side that is attacked in this turn has a phone other than this one. */
export function defenderHasAPhone({ game, state, allied, canAct }: Table): boolean {
  const defends = (powers: string[]) => powers.length > 0 && !powers.some((id) => allied(id, state.turn));
  return (
    canAct && game.seats.some(({ number, taken, powers }) => taken && number !== game.seat && defends(powers))
  );
}

/** This turn's requests for defenders, and the answers to them. Nothing is fetched unless they are `wanted`. */
export function useDefences(wanted: boolean) {
  const { connection, state } = useTable();
  const fetched = useFetched(
    async () => (wanted ? connection.api.GET("/api/v1/games/{id}/defences/", connection.path) : undefined),
    [wanted, connection.defenceNews.value, state.turn_id, state.battles.length],
  );
  const spaces: Api<"SpaceDefence">[] = fetched.data?.turn_id === state.turn_id ? fetched.data.spaces : [];
  return { spaces, fetched };
}
