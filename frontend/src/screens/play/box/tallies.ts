import type { Api, Force } from "../../../api/types";
import { spelled } from "../../../table/describe";
import { only, total } from "../../../table/forces";
import type { Names } from "../../../table/names";
import type { Pieces } from "../../../table/seen";

export type Count = Api<"SpaceCount">;

/** What stands in one space. One that the board does not list has only a name. */
export interface Tally {
  space?: string | null;
  name?: string | null;
  units?: Pieces;
  damaged?: Pieces;
  note?: string | null;
}

/** The same for any two tallies of one space. */
export const placeOf = ({ space, name }: Tally) => space ?? `?${name?.toLowerCase()}`;

export function byPlace<T extends Tally>(tallies: T[]): Map<string, T[]> {
  const places = new Map<string, T[]>();
  for (const tally of tallies) places.set(placeOf(tally), [...(places.get(placeOf(tally)) ?? []), tally]);
  return places;
}

/** "1 battleship, 1 transport; damaged: 1 battleship; aboard: 2 infantry". */
export function forceInWords(names: Names, space: Tally["space"], force: Force, damaged: Force = {}): string {
  const isCargo = (unit: string) =>
    names.seaZones.has(space ?? "") && names.units.get(unit)?.domain === "land";
  const parts = {
    "": only(force, (unit) => !isCargo(unit)),
    "damaged: ": damaged,
    "aboard: ": only(force, isCargo),
  };
  return Object.entries(parts)
    .flatMap(([label, units]) => (total(units) > 0 ? label + spelled(names, units) : []))
    .join("; ");
}

/** One line of a space's pieces. Without a power it is about the whole space. */
export interface Line {
  power?: string;
  text: string;
}

/** A line for each power, in the board's order, and the note. */
export function linesOf(names: Names, { space, units = {}, damaged = {}, note }: Tally): Line[] {
  const forces = names.board.powers
    .map(({ id }) => ({ power: id, text: forceInWords(names, space, units[id] ?? {}, damaged[id]) }))
    .filter(({ text }) => text);
  return note ? [...forces, { text: `Note: ${note}` }] : forces;
}

export const agree = (names: Names, one: Tally, other: Tally) =>
  JSON.stringify(linesOf(names, one)) === JSON.stringify(linesOf(names, other));

/** "round 3, with Germany to play". */
export const momentInWords = ({ powerName }: Names, { round, turn }: Api<"BoardMoment">) =>
  `round ${round}, with ${powerName(turn)} to play`;
