/** What transports carry, by the edition's own figures. `special` transports add an infantry to any unit. */
import type { Api, Force } from "../../../api/types";
import { merged } from "../../../table/forces";

type Edition = Api<"EditionView">;

const pairs = ({ parts }: Edition, unit: string) => Boolean(parts.pairs?.includes(unit));

/** The troops aboard as few transports as will hold them. */
export function loadsFor(edition: Edition, troops: Force, special = 0): Force[] {
  const units = edition.units.flatMap(({ id }) => Array<string>(troops[id] ?? 0).fill(id));
  const infantry = units.filter((unit) => pairs(edition, unit));
  const roomy = edition.combat.transport_carries_extra_infantry ? Infinity : special;
  const loads = units
    .filter((unit) => !pairs(edition, unit))
    .map((unit, at) => [unit, ...infantry.splice(0, at < roomy ? 1 : 0)]);
  while (infantry.length) loads.push(infantry.splice(0, 2));
  return loads.map((load) => merged(...load.map((unit) => ({ [unit]: 1 }))));
}

/** Whether each of these loads fits a transport of its own. */
export function allFit(edition: Edition, loads: Force[], special = 0): boolean {
  const tooMuch = (room: number) => loads.filter((load) => loadsFor(edition, load, room).length > 1).length;
  return tooMuch(1) === 0 && tooMuch(0) <= special;
}

export function capacityInWords(edition: Edition, special = 0): string {
  if (edition.combat.transport_carries_extra_infantry) {
    return "A transport carries one land unit and one more infantry.";
  }
  const more = special ? `, and ${special} of them may add an infantry to any unit` : "";
  return `A transport carries two infantry or one other land unit${more}.`;
}
