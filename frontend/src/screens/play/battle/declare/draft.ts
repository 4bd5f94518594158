import type { Api, Force } from "../../../../api/types";
import { merged, total } from "../../../../table/forces";
import type { Table } from "../../../../table/useTable";
import { damagedIn } from "../../../shared/battle/Damaged";
import type { Stage } from "../../../shared/battle/sides";
import { allowed, type Scope, type Tactics } from "../../../shared/battle/TacticsFields";

export type Kind = "land" | "sea" | "amphibious";

/** Ships and planes in a sea zone. `loads` has an entry for each transport that has been given one. */
export interface Fleet {
  units: Force;
  loads: Force[];
  damaged: Force;
}

/** All that has been entered. What the chosen kind of battle has no use for is kept, but not sent. */
export interface Draft {
  power: string;
  kind: Kind;
  territory?: string;
  zone?: string;
  seaBattleFirst: boolean;
  overland: Force;
  seaborne: Force;
  bombard: Force;
  paratroopers: Force;
  fleet: Fleet;
  garrisons: Record<string, Force>;
  enemyFleets: Record<string, Fleet>;
  tactics: Record<Stage, Tactics>;
  /** Guns that fire from adjacent territories, by power. */
  rockets: Record<string, number>;
}

export const NO_FLEET: Fleet = { units: {}, loads: [], damaged: {} };

export function newDraft({ state, territories }: Table, power?: string, territory?: string): Draft {
  const attacker = power && state.this_turn.acting.includes(power) ? power : state.turn;
  const land = territories.get(territory ?? "");
  return {
    power: attacker,
    kind: land?.island ? "amphibious" : "land",
    territory: land?.id,
    seaBattleFirst: false,
    overland: {},
    seaborne: {},
    bombard: {},
    paratroopers: {},
    fleet: NO_FLEET,
    garrisons: {},
    enemyFleets: {},
    tactics: { sea: {}, land: {} },
    rockets: {},
  };
}

export function fightsAtSea({ kind, seaBattleFirst }: Draft): boolean {
  return kind === "sea" || (kind === "amphibious" && seaBattleFirst);
}

export function countWith({ units }: Table, force: Force, ability: "transport" | "raids"): number {
  return total(Object.fromEntries(Object.entries(force).filter(([unit]) => units.get(unit)?.[ability])));
}

export function stagesOf(draft: Draft): Stage[] {
  return draft.kind === "sea" ? ["sea"] : fightsAtSea(draft) ? ["sea", "land"] : ["land"];
}

function cargoOf(table: Table, { units, loads }: Fleet): Force[] {
  return loads.slice(0, countWith(table, units, "transport")).filter(total);
}

/** The gun that fires as rockets, if this power has developed them. */
export const rocketGun = ({ state }: Table, power: string) => state.forces[power]?.rocket_gun;

export function scopeOf(table: Table, draft: Draft, stage: Stage): Scope {
  const { edition, state, powerName } = table;
  const afloat = fightsAtSea(draft) ? cargoOf(table, draft.fleet) : [];
  const landing = stage === "land" && draft.kind === "amphibious" ? merged(draft.seaborne, ...afloat) : {};
  const struckAtSea = ({ kind, field }: Api<"Tactic">) =>
    kind === "strike" && stage === "land" && fightsAtSea(draft) && draft.tactics.sea[field];
  const defenders =
    stage === "land"
      ? Object.entries(draft.garrisons)
      : Object.entries(draft.enemyFleets).map(([power, { units }]) => [power, units] as const);
  return {
    tactics: state.forces[draft.power]?.tactics?.filter((tactic) => !struckAtSea(tactic)) ?? [],
    units: edition.units,
    attack: stage === "land" ? merged(draft.overland, landing) : draft.fleet.units,
    landing,
    defenders: defenders
      .filter(([, units]) => total(units))
      .map(([power, units]) => ({ power, name: powerName(power), units })),
  };
}

export function declaration(table: Table, draft: Draft): Api<"BeginBattle"> {
  const { power, kind, territory } = draft;
  const cargo = (fleet: Fleet) => cargoOf(table, fleet);
  const damaged = (fleet: Fleet) => damagedIn(table.edition.units, fleet.units, fleet.damaged);
  const tactics = (stage: Stage) => allowed(scopeOf(table, draft, stage), draft.tactics[stage]);
  const rockets = (owner: string): Force => {
    const [gun, count] = [rocketGun(table, owner), draft.rockets[owner]];
    return gun && count ? { [gun]: count } : {};
  };
  const manned = <T>(byPower: Record<string, T>, units: (entry: T) => Force) =>
    Object.entries(byPower).filter(([, entry]) => total(units(entry)));
  const fleets = manned(draft.enemyFleets, ({ units }) => units);
  const garrisons = manned(draft.garrisons, (units) => units);
  const land = kind !== "sea" &&
    territory && {
      territory,
      attacker: draft.overland,
      defenders: Object.fromEntries(garrisons),
      rockets: rockets(power),
      defender_rockets: Object.fromEntries(garrisons.map(([owner]) => [owner, rockets(owner)])),
      tactics: tactics("land"),
      paratroopers: countWith(table, draft.overland, "raids") ? draft.paratroopers : {},
      ...(kind === "amphibious" && { seaborne: draft.seaborne, bombard: draft.bombard }),
    };
  const sea = fightsAtSea(draft) && {
    zone: draft.zone,
    attacker: draft.fleet.units,
    cargo: cargo(draft.fleet),
    defenders: Object.fromEntries(fleets.map(([owner, { units }]) => [owner, units])),
    defender_cargo: Object.fromEntries(fleets.map(([owner, fleet]) => [owner, cargo(fleet)])),
    damaged: damaged(draft.fleet),
    defender_damaged: Object.fromEntries(fleets.map(([owner, fleet]) => [owner, damaged(fleet)])),
    tactics: tactics("sea"),
  };
  return { type: "begin_battle", power, land: land || undefined, sea: sea || undefined };
}
