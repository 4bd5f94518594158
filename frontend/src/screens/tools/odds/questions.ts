import { client } from "../../../api/client";
import type { Api, Force } from "../../../api/types";
import { merged, total } from "../../../table/forces";
import { damagedIn } from "../../shared/battle/Damaged";
import { AIMS } from "../../shared/battle/OrderFields";
import { allowed, type Scope } from "../../shared/battle/TacticsFields";
import { unitsIn } from "../../shared/battle/units";
import { PATIENCE_MS } from "../../shared/odds/useAsked";
import { retreatIn, type Setup, tacticsIn } from "./setup";

export type Edition = Api<"EditionView">;
export type Unit = Edition["units"][number];
export type Place = "attack" | "defence" | "landing" | "bombard" | "escorts" | "blockade";

export const HOUSE_VALUES = ["attack", "defence", "cost"] as const;
export const calculator = client(undefined, PATIENCE_MS);

export const defends = (place: Place) => place === "defence" || place === "blockade";

const PARTS = {
  land: { attack: "overland", defence: "garrison" },
  sea: { attack: "fleet", defence: "enemy_fleet" },
  assault: { landing: "seaborne", bombard: "bombard", escorts: "fleet", blockade: "enemy_fleet" },
} as const;

/** The units that the calculator offers in one place. */
export function offered(edition: Edition, { kind }: Setup, place: Place): Unit[] {
  if (place === "attack" || place === "defence") {
    if (kind === "raid")
      return edition.units.filter((unit) => (defends(place) ? unit.anti_aircraft : unit.raids));
    return unitsIn(edition, PARTS[kind === "sea" ? "sea" : "land"][place]);
  }
  const units = kind === "amphibious" ? unitsIn(edition, PARTS.assault[place]) : [];
  return units.filter((unit) => !unit.stationary && !(place === "escorts" && unit.transport));
}

/** Units of another kind of battle or edition stay in the set-up, for a change back, but do not count. */
export function forceAt(edition: Edition, setup: Setup, place: Place, force = setup[place]): Force {
  const pairs = offered(edition, setup, place).map(({ id }) => [id, force[id] ?? 0] as const);
  // A raid is flown by one kind of bomber.
  return Object.fromEntries(
    pairs.filter(([, count]) => count > 0).slice(0, setup.kind === "raid" ? 1 : undefined),
  );
}

/** Those that change a unit's fighting or its price. */
export function technologies(edition: Edition) {
  return (edition.research?.charts.flat() ?? []).filter(
    (technology) =>
      (technology.rocket_range && edition.combat.doctrine.rocket_artillery) ||
      Object.values(technology.units).some(({ move: _, ...others }) => Object.values(others).some(Boolean)),
  );
}

/** The units that one side may have in this kind of battle. */
export function unitsOf(edition: Edition, setup: Setup, defending: boolean): Unit[] {
  const places: Place[] = [defending ? "defence" : "attack"];
  if (isBlockaded(edition, setup)) places.push(defending ? "blockade" : "escorts");
  return [...new Set(places.flatMap((place) => offered(edition, setup, place)))];
}

/** Those of `technologies` that matter to one side in this kind of battle. */
export function technologiesOf(edition: Edition, setup: Setup, defending: boolean) {
  const units = unitsOf(edition, setup, defending);
  return technologies(edition).filter((technology) =>
    units.some(({ id, field_gun }) => {
      if (field_gun && technology.rocket_range && setup.kind !== "raid") return true;
      const { cost, attack, attack_dice, supports, defence, anti_aircraft } = technology.units[id] ?? {};
      return cost || (defending ? defence || anti_aircraft : attack || attack_dice || supports);
    }),
  );
}

/** Whether a sea battle comes before the landing. */
export function isBlockaded(edition: Edition, setup: Setup): boolean {
  return (["blockade", "landing"] as const).every((place) => total(forceAt(edition, setup, place)) > 0);
}

/** The landing force aboard as few transports as will hold it. */
export function loadsOf(edition: Edition, setup: Setup): Force[] {
  const landing = forceAt(edition, setup, "landing");
  const units = edition.units.flatMap((unit) => Array<Unit>(landing[unit.id] ?? 0).fill(unit));
  const infantry = units.filter(({ id }) => edition.parts.pairs?.includes(id));
  const room = edition.combat.transport_carries_extra_infantry ? 1 : 0;
  const others = units.filter((unit) => !infantry.includes(unit));
  const loads = others.map((unit) => [unit, ...infantry.splice(0, room)]);
  while (infantry.length) loads.push(infantry.splice(0, 2));
  return loads.map((load) => merged(...load.map(({ id }) => ({ [id]: 1 }))));
}

function seaBattleOf(edition: Edition, setup: Setup): Api<"OddsRequest">["sea_battle"] {
  const transport = edition.units.find((unit) => unit.transport);
  if (!transport || !isBlockaded(edition, setup)) return null;
  const cargo = loadsOf(edition, setup);
  return {
    attacker: { units: { ...forceAt(edition, setup, "escorts"), [transport.id]: cargo.length }, cargo },
    defender: { units: forceAt(edition, setup, "blockade") },
  };
}

const known = (ids: string[], things: { id: string }[]) =>
  ids.filter((id) => things.some((thing) => thing.id === id));

function houseRules(edition: Edition, setup: Setup): Api<"HouseRules"> {
  const changes = edition.units.map(({ id }) => {
    const values = HOUSE_VALUES.map((name) => [name, setup.values[`${id}.${name}`]]);
    return [id, Object.fromEntries(values.filter(([, value]) => value !== undefined))] as const;
  });
  return {
    errata: !setup.noErrata,
    low_luck: setup.lowLuck,
    low_luck_aa: setup.lowLuckAa,
    heavy_bombers_best_of_two: setup.bestOfTwo,
    units: Object.fromEntries(changes.filter(([, change]) => Object.keys(change).length)),
  };
}

export function conditionsOf(edition: Edition, { kind }: Setup) {
  return kind === "sea" ? [] : edition.combat.doctrine.conditions;
}

/** The gun that fires as rockets, for a side with these technologies. */
export function rocketGun(edition: Edition, { kind }: Setup, held: readonly string[]): string | undefined {
  const developed = technologies(edition).some(({ id, rocket_range }) => rocket_range && held.includes(id));
  return edition.units.find(({ field_gun }) => kind !== "sea" && developed && field_gun)?.id;
}

export function scopeOf(edition: Edition, setup: Setup): Scope {
  const landing = forceAt(edition, setup, "landing");
  return {
    tactics: edition.tactics,
    units: edition.units,
    attack: merged(forceAt(edition, setup, "attack"), landing),
    landing,
    defenders: [{ power: "defender", name: "Defender", units: forceAt(edition, setup, "defence") }],
  };
}

export const tacticsOf = (edition: Edition, setup: Setup) =>
  allowed(scopeOf(edition, setup), tacticsIn(setup));

/** What an edition's national rules add to one side. */
function specialOf(edition: Edition, setup: Setup, side: "attack" | "defence") {
  const role = side === "attack" ? "attacker" : "defender";
  const [gun, rockets] = [rocketGun(edition, setup, setup[`${side}Tech`]), setup[`${side}Rockets`]];
  return {
    conditions: known(
      setup.conditions,
      conditionsOf(edition, setup).filter((condition) => condition.role === role),
    ),
    damaged: damagedIn(edition.units, forceAt(edition, setup, side), setup[`${side}Damaged`]),
    rockets: gun && rockets ? { [gun]: rockets } : {},
  };
}

export function battleOf(edition: Edition, setup: Setup): Api<"OddsRequest"> {
  const force = (place: Place) => forceAt(edition, setup, place);
  const atSea = setup.kind === "sea";
  const seaBattle = seaBattleOf(edition, setup);
  const seaborne = seaBattle ? {} : force("landing");
  const everyWave = {
    technologies: known(setup.attackTech, technologies(edition)),
    order_of_loss: known(setup.attackLoses, edition.units),
    keep_land_unit: !atSea && setup.keepLand,
    submerge: atSea && setup.attackDives,
    ...retreatIn(setup),
  };
  return {
    edition: edition.id,
    kind: atSea ? "sea" : "land",
    attacker: {
      ...everyWave,
      units: merged(force("attack"), seaborne),
      ...specialOf(edition, setup, "attack"),
      tactics: tacticsOf(edition, setup),
      seaborne,
      bombard: total(seaborne) ? force("bombard") : {},
    },
    defender: {
      units: force("defence"),
      ...specialOf(edition, setup, "defence"),
      aim_gun: AIMS.find((aim) => aim === setup.aim) ?? null,
      technologies: known(setup.defenceTech, technologies(edition)),
      order_of_loss: known(setup.defenceLoses, edition.units),
      submerge: atSea && setup.defenceDives,
    },
    sea_battle: seaBattle,
    waves: setup.waves
      .map((wave) => ({ ...everyWave, units: forceAt(edition, setup, "attack", wave) }))
      .filter(({ units }) => total(units)),
    house_rules: houseRules(edition, setup),
  };
}

export function raidOf(edition: Edition, setup: Setup): Api<"RaidOddsRequest"> {
  const [unit = null, bombers = 0] = Object.entries(forceAt(edition, setup, "attack"))[0] ?? [];
  return {
    edition: edition.id,
    unit,
    bombers,
    aa_gun: total(forceAt(edition, setup, "defence")) > 0,
    cap: setup.cap || null,
    technologies: known(setup.attackTech, technologies(edition)),
    defender_technologies: known(setup.defenceTech, technologies(edition)),
    house_rules: houseRules(edition, setup),
  };
}
