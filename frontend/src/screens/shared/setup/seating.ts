import type { Api } from "../../../api/types";
import { capitalized, type Names } from "../../../table/names";

export const LONGEST_NAME = 60;

/** A seat being arranged. Without a name, it is called after what it plays. */
export interface SeatDraft {
  name: string;
  powers: string[];
  referee?: boolean;
}

/** The powers that have a turn of their own, in turn order. */
export function leaders({ board }: Names): Api<"Power">[] {
  return board.powers.filter((power) => !power.plays_with).sort((a, b) => a.turn_order - b.turn_order);
}

const MOST_PLAYERS = 7;

/** Who plays what, for each number of players: as in the book, if it is the book's powers and sides. */
export function splits(names: Names): string[][][] {
  const { edition, powers, allied } = names;
  const fits = (seats: string[][]) =>
    seats.flat().length === powers.size &&
    seats.every((seat) => seat.every((id) => powers.has(id) && allied(id, seat[0] ?? null)));
  return edition.splits.every(fits) ? edition.splits : bySide(names);
}

/** A seat for each side. Each further player takes a turn from the seat that has the most. */
function bySide({ turnOrder, powers }: Names): string[][][] {
  const sideOf = ([leader = ""]: string[]) => powers.get(leader)?.side;
  const seats = [...new Set(turnOrder.map(sideOf))].map((side) =>
    turnOrder.filter((turn) => sideOf(turn) === side),
  );
  const all = [seats.map((turns) => turns.flat())];
  while (seats.length < Math.min(turnOrder.length, MOST_PLAYERS)) {
    seats.push(seats.reduce((most, seat) => (seat.length > most.length ? seat : most)).splice(-1));
    all.push(seats.map((turns) => turns.flat()));
  }
  return all;
}

/** The split for this many players, or else for the fewest. Names already typed stay, and so does a referee. */
export function split(names: Names, players: number, before: SeatDraft[] = []): SeatDraft[] {
  const all = splits(names);
  const shares = all.find((one) => one.length === players) ?? all[0] ?? [];
  const named = before.filter(({ referee }) => !referee);
  const seats = shares.map((powers, index) => ({ name: named[index]?.name ?? "", powers }));
  return [...seats, ...before.filter(({ referee }) => referee)];
}

/** Moves a power to a seat, with any power that plays with it. */
export function give(seats: SeatDraft[], power: string, to: number, { board }: Names): SeatDraft[] {
  const moving = board.powers.filter((one) => power === (one.plays_with ?? one.id)).map(({ id }) => id);
  return seats.map((seat, index) => ({
    ...seat,
    powers: [...seat.powers.filter((one) => !moving.includes(one)), ...(index === to ? moving : [])],
  }));
}

export function defaultName(powers: string[], index: number, names: Names): string {
  const held = leaders(names).filter(({ id }) => powers.includes(id));
  const side = held[0]?.side;
  if (!side) return `Player ${index + 1}`;
  const wholeSide = leaders(names).every((power) => held.includes(power) === (power.side === side));
  return wholeSide
    ? capitalized(side)
    : held
        .map(({ name }) => name)
        .join(" & ")
        .slice(0, LONGEST_NAME);
}

export function plans(seats: SeatDraft[], names: Names): Api<"SeatPlan">[] {
  return seats.map(({ name, powers, referee = false }, index) => ({
    name: name.trim() || (referee ? "Referee" : defaultName(powers, index, names)),
    powers,
    referee,
  }));
}
