import type { Table } from "../../../table/useTable";
import { commonest, nearestLands, regionOf } from "./regions";

/** One phone's part of the work. */
export interface Share {
  name: string;
  powers: string[];
  mine: boolean;
}

/** Each seated phone has its own powers. A free seat's go to the phone of that side, or of any, with fewest. */
export function sharesOf({ game, state, allied }: Table): Share[] {
  const shares = game.seats
    .filter(({ taken, powers }) => taken && powers.length > 0)
    .map(({ name, powers, number }) => ({ name, powers: [...powers], mine: number === game.seat }));
  for (const power of Object.keys(state.powers)) {
    if (shares.some(({ powers }) => powers.includes(power))) continue;
    const friends = shares.filter(({ powers }) => allied(power, powers[0] ?? null));
    const [least] = (friends.length ? friends : shares).toSorted((a, b) => a.powers.length - b.powers.length);
    least?.powers.push(power);
  }
  return shares;
}

/** This phone's share, if the work is shared at all. A lone phone, and one without a seat, has all of it. */
export const myShare = (shares: Share[]) => (shares.length > 1 ? shares.find(({ mine }) => mine) : undefined);

/**
 * Who counts a space: whoever has the power that holds it, or most of its coast. What stands there plays no part,
 * so that no space changes hands as it is counted.
 */
export function shareOfSpace(table: Table, shares: Share[], space: string): Share | undefined {
  const holders = nearestLands(table, space).flatMap(
    ({ id }) => table.state.territories[id]?.controller ?? [],
  );
  const holder = commonest(holders);
  if (holder) return shares.find(({ powers }) => powers.includes(holder));
  const regions = [...new Set(table.board.territories.map(({ region }) => region))];
  return shares[(regions.indexOf(regionOf(table, space)) + 1) % shares.length];
}
