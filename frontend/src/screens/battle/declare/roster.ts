import type { Api } from "../../../api/types";
import type { Table } from "../../../table/useTable";
import type { Draft } from "./draft";

type Unit = Api<"UnitType">;

const fights = (unit: Unit) => !unit.factory && !unit.anti_aircraft;

/** Which units can take each part in a battle. */
const PARTS = {
  overland: (unit) => unit.domain !== "sea" && fights(unit),
  seaborne: (unit) => unit.domain === "land" && fights(unit),
  bombard: (unit) => unit.bombards,
  cargo: (unit) => unit.domain === "land" && !unit.factory,
  fleet: (unit) => unit.domain !== "land",
  garrison: (unit) => unit.domain !== "sea" && !unit.factory,
  enemyFleet: (unit) => unit.domain === "sea" || unit.lands_on_carrier,
} satisfies Record<string, (unit: Unit) => boolean>;

/** The units a power may have in this part, planes last. A power with no treasury has only what it began with. */
export function roster({ edition, state, board }: Table, power: string, part: keyof typeof PARTS): Unit[] {
  const owns = ({ id }: Unit) =>
    state.powers[power]?.has_treasury ||
    id === edition.militia?.unit ||
    board.territories.some(({ units }) => units[power]?.[id]);
  const last = (unit: Unit) => (unit.anti_aircraft ? 2 : unit.domain === "air" ? 1 : 0);
  return edition.units.filter((unit) => PARTS[part](unit) && owns(unit)).sort((a, b) => last(a) - last(b));
}

/** Empty unless the power has developed paratroopers. */
export function paratroopers({ edition, state, technologies }: Table, power: string): Unit[] {
  const developed = state.powers[power]?.technologies.some((id) => technologies.get(id)?.paratroopers);
  return edition.units.filter(({ id }) => developed && id === edition.movement.infantry);
}

/** The enemy powers that could be there, the likeliest first. */
export function defenders(table: Table, { power, kind, territory, zone }: Draft, atSea: boolean): string[] {
  const { board, state, allied, seaZones } = table;
  const waters = atSea ? seaZones.get(zone ?? "") : undefined;
  const holder = (id?: string) => state.territories[id ?? ""]?.controller;
  const likelihood = (enemy: string) =>
    (waters?.units[enemy] ? 4 : 0) +
    (kind !== "sea" && holder(territory) === enemy ? 2 : 0) +
    (waters?.adjacent.some((id) => holder(id) === enemy) ? 1 : 0);
  return board.powers
    .filter(({ id }) => !allied(id, power))
    .filter(({ id, may_enter }) =>
      atSea ? state.powers[id]?.has_treasury : (may_enter?.includes(territory ?? "") ?? true),
    )
    .map(({ id }) => id)
    .sort((a, b) => likelihood(b) - likelihood(a));
}
