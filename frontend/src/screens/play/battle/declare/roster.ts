import type { Api } from "../../../../api/types";
import type { Table } from "../../../../table/useTable";
import { NEUTRAL } from "../../../shared/battle/sides";
import { attacks } from "../../../shared/battle/units";
import type { Draft } from "./draft";

type Unit = Api<"UnitType">;

/** Which units can take each part in a battle. */
const PARTS = {
  overland: (unit) => unit.domain !== "sea" && attacks(unit),
  seaborne: (unit) => unit.domain === "land" && attacks(unit),
  bombard: (unit) => unit.bombards,
  cargo: (unit) => unit.domain === "land" && !unit.factory && !unit.stationary,
  fleet: (unit) => unit.domain !== "land" && attacks(unit),
  garrison: (unit) => unit.domain !== "sea" && !unit.factory,
  enemyFleet: (unit) => unit.domain === "sea" || unit.lands_on_carrier,
} satisfies Record<string, (unit: Unit) => boolean>;

/** A special unit is only for some powers, from some round, and may need a technology. */
export function fields({ edition, state }: Table, power: string, { id }: Unit): boolean {
  const special = edition.combat.doctrine.special_units[id];
  if (!special) return true;
  if (state.round < special.from_round) return false;
  const { powers, technology } = special;
  return (
    powers.includes(power) && (!technology || Boolean(state.powers[power]?.technologies.includes(technology)))
  );
}

/** Without sea zones or borders, only the players know. */
export function mayBeCoastal({ seaZones, territories }: Table, territory = ""): boolean {
  const adjacent = territories.get(territory)?.adjacent ?? [];
  return !seaZones.size || !adjacent.length || adjacent.some((space) => seaZones.has(space));
}

/** The units a power may have in this part, planes last. A power with no treasury has only what it began with. */
export function roster(table: Table, power: string, part: keyof typeof PARTS): Unit[] {
  const { edition, state, board } = table;
  const owns = ({ id }: Unit) =>
    power === NEUTRAL ||
    state.powers[power]?.has_treasury ||
    id === edition.militia?.unit ||
    board.territories.some(({ units }) => units[power]?.[id]);
  const last = (unit: Unit) => (unit.anti_aircraft ? 2 : unit.domain === "air" ? 1 : 0);
  return edition.units
    .filter((unit) => PARTS[part](unit) && owns(unit) && fields(table, power, unit))
    .sort((a, b) => last(a) - last(b));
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
  const enemies = board.powers
    .filter(({ id }) => !allied(id, power))
    .filter(({ id, may_enter }) =>
      atSea ? state.powers[id]?.has_treasury : (may_enter?.includes(territory ?? "") ?? true),
    )
    .map(({ id }) => id)
    .sort((a, b) => likelihood(b) - likelihood(a));
  if (!table.edition.combat.doctrine.neutrals_defend) return enemies;
  if (atSea) return [...enemies, NEUTRAL];
  if (holder(territory)) return enemies;
  return table.territories.get(territory ?? "")?.neutral ? [NEUTRAL] : [...enemies, NEUTRAL];
}
