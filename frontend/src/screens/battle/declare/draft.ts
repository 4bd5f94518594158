import type { Api, Force } from "../../../api/types";
import type { Table } from "../../../table/useTable";
import { sizeOf } from "../sides";

export type Kind = "land" | "sea" | "amphibious";

/** Ships and planes in a sea zone. `loads` has an entry for each transport that has been given one. */
export interface Fleet {
  units: Force;
  loads: Force[];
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
}

export const NO_FLEET: Fleet = { units: {}, loads: [] };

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
  };
}

export function fightsAtSea({ kind, seaBattleFirst }: Draft): boolean {
  return kind === "sea" || (kind === "amphibious" && seaBattleFirst);
}

export function countWith({ units }: Table, force: Force, ability: "transport" | "raids"): number {
  return sizeOf(Object.fromEntries(Object.entries(force).filter(([unit]) => units.get(unit)?.[ability])));
}

export function declaration(table: Table, draft: Draft): Api<"BeginBattle"> {
  const { power, kind, territory } = draft;
  const cargo = ({ units, loads }: Fleet) =>
    loads.slice(0, countWith(table, units, "transport")).filter(sizeOf);
  const manned = <T>(byPower: Record<string, T>, units: (entry: T) => Force) =>
    Object.entries(byPower).filter(([, entry]) => sizeOf(units(entry)));
  const fleets = manned(draft.enemyFleets, ({ units }) => units);
  const land = kind !== "sea" &&
    territory && {
      territory,
      attacker: draft.overland,
      defenders: Object.fromEntries(manned(draft.garrisons, (units) => units)),
      paratroopers: countWith(table, draft.overland, "raids") ? draft.paratroopers : {},
      ...(kind === "amphibious" && { seaborne: draft.seaborne, bombard: draft.bombard }),
    };
  const sea = fightsAtSea(draft) && {
    zone: draft.zone,
    attacker: draft.fleet.units,
    cargo: cargo(draft.fleet),
    defenders: Object.fromEntries(fleets.map(([owner, { units }]) => [owner, units])),
    defender_cargo: Object.fromEntries(fleets.map(([owner, fleet]) => [owner, cargo(fleet)])),
  };
  return { type: "begin_battle", power, land: land || undefined, sea: sea || undefined };
}
