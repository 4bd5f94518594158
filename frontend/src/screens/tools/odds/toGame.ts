/** The way back to the game that the calculator was opened from. */

import type { Api, Force } from "../../../api/types";
import { merged, total, without } from "../../../table/forces";
import { damagedIn } from "../../shared/battle/Damaged";
import { defenderId, renamed, type Setup } from "../../shared/odds/setup";
import type { Edition } from "./offered";
import { battleOf } from "./questions";

const gameOf = ({ game }: Setup) => `/games/${encodeURIComponent(game)}`;

export const addressInGame = (setup: Setup) =>
  gameOf(setup) + (setup.battle && `/battle/${encodeURIComponent(setup.battle)}`);

export const forcesAddress = (setup: Setup) => `${gameOf(setup)}/battle`;

/** Whether this kind of battle can be at the place that the calculator was opened for. */
export const fitsThePlace = ({ kind, territory }: Setup) => (kind === "sea") === !territory;

/** The first wave against the defence. A territory or a defending power that is not known is left empty. */
export function declarationOf(edition: Edition, setup: Setup): Api<"BeginBattle"> {
  const { kind, attacker, defender, sea_battle: seaFirst } = battleOf(edition, setup);
  const owners = [setup, ...setup.allies].map((power) => power.defender);
  const byOwner = <F extends { units: Force }, T>(forces: F[], part: (force: F) => T) =>
    Object.fromEntries(forces.flatMap((force, n) => (total(force.units) ? [[owners[n], part(force)]] : [])));
  const tactics = renamed({ ...attacker.tactics }, (id) => owners.find((_, n) => defenderId(n) === id));
  const lasting = ({ units, damaged = {} }: Api<"OddsFleet">) => damagedIn(edition.units, units, damaged);
  const atSea = (fleet: Api<"OddsFleet">, enemies: Api<"OddsFleet">[]) => ({
    zone: setup.zone || null,
    attacker: fleet.units,
    cargo: fleet.cargo?.filter(total),
    damaged: lasting(fleet),
    defenders: byOwner(enemies, ({ units }) => units),
    defender_cargo: byOwner(enemies, ({ cargo = [] }) => cargo),
    defender_damaged: byOwner(enemies, lasting),
  });
  const defenders = [defender, ...(defender.allies ?? [])];
  const begin = { type: "begin_battle", power: setup.power || null } as const;
  if (kind === "sea") return { ...begin, sea: { ...atSea(attacker, defenders), tactics } };
  const [seaborne, paratroopers] = [attacker.seaborne ?? {}, attacker.paratroopers ?? {}];
  return {
    ...begin,
    sea: seaFirst && atSea(seaFirst.attacker, [seaFirst.defender, ...(seaFirst.allies ?? [])]),
    land: {
      territory: setup.territory,
      attacker: without(attacker.units, merged(seaborne, paratroopers)),
      seaborne,
      paratroopers,
      bombard: attacker.bombard,
      rockets: attacker.rockets,
      defenders: byOwner(defenders, ({ units }) => units),
      defender_rockets: byOwner(defenders, ({ rockets = {} }) => rockets),
      tactics,
    },
  };
}
