import type { Force } from "../../../api/types";
import type { Retreat } from "../../shared/battle/OrderFields";
import type { Tactics } from "../../shared/battle/TacticsFields";

export const KINDS = ["land", "sea", "amphibious", "raid"] as const;
export const MOST_UNITS = 1000;
export const MOST_LATER_WAVES = 5;

/** Everything on the calculator. All of it goes into the address, under these names. */
export const BLANK = {
  edition: "anniversary",
  kind: "land" as (typeof KINDS)[number],
  attack: {} as Force,
  defence: {} as Force,
  landing: {} as Force,
  bombard: {} as Force,
  /** The two fleets in a sea battle before the landing. */
  escorts: {} as Force,
  blockade: {} as Force,
  waves: [] as Force[],
  attackTech: [] as string[],
  defenceTech: [] as string[],
  attackLoses: [] as string[],
  defenceLoses: [] as string[],
  keepLand: false,
  attackDives: false,
  defenceDives: false,
  /** 0 is never. */
  retreatRound: 0,
  retreatUnits: 0,
  retreatPlanes: false,
  attackDamaged: {} as Force,
  defenceDamaged: {} as Force,
  conditions: [] as string[],
  banzai: 0,
  marines: 0,
  /** A kamikaze's plane and its target. */
  kamikaze: "",
  target: "",
  aim: "",
  attackRockets: 0,
  defenceRockets: 0,
  lowLuck: false,
  lowLuckAa: false,
  bestOfTwo: false,
  noErrata: false,
  /** House-rule values, such as `{"tank.cost": 6}`. */
  values: {} as Record<string, number>,
  /** The most damage a raid can do; 0 is no limit. */
  cap: 0,
};

export type Setup = typeof BLANK;

export interface SetupProps {
  setup: Setup;
  change: (changes: Partial<Setup>) => void;
}

/** Between tactics and orders, and the names that they have in the address. */
export const tacticsIn = ({ banzai, marines, kamikaze: plane, target }: Setup): Tactics => ({
  banzai,
  marines,
  kamikaze: { plane, target, target_power: "defender" },
});

export function withTactics({ banzai, marines, kamikaze }: Tactics): Partial<Setup> {
  const { plane = "", target = "" } = (typeof kamikaze === "object" && kamikaze) || {};
  return { banzai: Number(banzai ?? 0), marines: Number(marines ?? 0), kamikaze: plane, target };
}

export const retreatIn = (setup: Setup): Retreat => ({
  retreat_after_round: setup.retreatRound || null,
  retreat_at_units: setup.retreatUnits || null,
  retreat_when_only_planes: setup.retreatPlanes,
});

export const withRetreat = (orders: Retreat): Partial<Setup> => ({
  retreatRound: orders.retreat_after_round ?? 0,
  retreatUnits: orders.retreat_at_units ?? 0,
  retreatPlanes: orders.retreat_when_only_planes ?? false,
});

const whole = (text = "") => (/^\d{1,6}$/.test(text) ? Number(text) : 0);
const words = (text: string) => text.split("_").filter(Boolean);

function readCounts(text: string): Force {
  const found = words(text).map((word) => /^(.+)\.(\d{1,4})$/.exec(word));
  return Object.fromEntries(found.flatMap((match) => (match ? [[match[1], whole(match[2])]] : [])));
}

function written(value: Setup[keyof Setup]): string {
  if (typeof value !== "object") return value === true ? "1" : String(value || "");
  const parts = Array.isArray(value)
    ? value.map(written)
    : Object.entries(value).map((pair) => pair.join("."));
  return parts.join(Array.isArray(value) && typeof value[0] === "object" ? "*" : "_");
}

function read(name: string, blank: unknown, text: string): unknown {
  if (name === "kind") return KINDS.find((kind) => kind === text) ?? blank;
  if (name === "waves") return text.split("*").slice(0, MOST_LATER_WAVES).map(readCounts);
  if (typeof blank === "string") return text;
  if (typeof blank === "boolean") return text === "1";
  if (typeof blank === "number") return whole(text);
  return Array.isArray(blank) ? [...new Set(words(text))] : readCounts(text);
}

/** `/odds?edition=classic&kind=land&attack=infantry.3_tank.1&defence=infantry.2` */
export function addressOf(setup: Setup): string {
  const pairs = Object.entries(setup).map(([name, value]) => [name, written(value)]);
  return `/odds?${new URLSearchParams(pairs.filter(([, text]) => text))}`;
}

/** What cannot be read is left blank. */
export function setupFrom(search: string, blank = BLANK): Setup {
  const query = new URLSearchParams(search);
  const fields = Object.entries(blank).map(([name, value]) => {
    const text = query.get(name);
    return [name, text ? read(name, value, text) : value];
  });
  return Object.fromEntries(fields);
}
