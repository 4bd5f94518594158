import type { Table } from "../../table/useTable";

/** A side's powers, in turn order. The first gives the side its colour. */
export function membersOf({ state, powers }: Table, side: string): string[] {
  return Object.keys(state.powers).filter((id) => powers.get(id)?.side === side);
}

/** A side's victory cities, power by power. */
export function citiesOf(table: Table, side: string) {
  const { board, state } = table;
  return membersOf(table, side).flatMap((holder) =>
    board.territories
      .filter(({ id, victory_city }) => victory_city && state.territories[id]?.controller === holder)
      .map(({ victory_city }) => ({ name: victory_city, holder })),
  );
}

export function hasCities({ board }: Table): boolean {
  return board.territories.some((land) => land.victory_city);
}
