import type { Table } from "../../../table/useTable";

/** Whether this phone may act for any of these powers. Only strict seats stand in the way. */
export function mayActFor({ canAct, state, game, myPowers }: Table, powers: readonly string[]): boolean {
  const referee = game.seats.some(({ number, referee }) => referee && number === game.seat);
  return canAct && (!state.options.strict_seats || referee || powers.some((id) => myPowers.includes(id)));
}

/** Whether this phone sits only with this power's enemies, and the power's side has a phone of its own. */
export function sitsOpposite({ myPowers, game, allied }: Table, power: string): boolean {
  const onItsSide = (powers: string[]) => powers.some((id) => allied(id, power));
  return (
    myPowers.length > 0 &&
    !onItsSide(myPowers) &&
    game.seats.some((seat) => seat.taken && onItsSide(seat.powers))
  );
}
