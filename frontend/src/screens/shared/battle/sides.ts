import type { Api, Force } from "../../../api/types";
import type { Names } from "../../../table/names";

export type Site = Api<"BattleSite">;
export type Role = Api<"PowerToll">["role"];
export type Stage = Api<"Battle">["stage"];
export type Happening = Api<"BattleView">["history"][number];
export type Prompt = NonNullable<Api<"Battle">["prompt"]>;

/** In a declaration, in place of a power: a neutral country's own forces. */
export const NEUTRAL = "neutral";
export const ROLES = ["attacker", "defender"] as const;

/** One side as it was declared: in one stage, or in both. */
export function contingents({ engagement }: Site, role: Role, stage?: Stage): Api<"Contingent">[] {
  const theatres = stage ? [engagement[stage]] : [engagement.land, engagement.sea];
  return theatres.flatMap((theatre) =>
    theatre ? (role === "attacker" ? [theatre.attacker] : theatre.defenders) : [],
  );
}

/** The first gives the side its colour. */
export function powersOf(site: Site, role: Role, stage?: Stage): string[] {
  return [...new Set(contingents(site, role, stage).map(({ power }) => power))];
}

/** Whose units they are. A power only rolls for neutral forces. */
export function flagsOf(site: Site, role: Role, stage?: Stage): string[] {
  return [
    ...new Set(contingents(site, role, stage).map(({ power, neutral }) => (neutral ? NEUTRAL : power))),
  ];
}

export function flagOf(site: Site, power: string): string {
  return contingents(site, "defender").some((force) => force.neutral && force.power === power)
    ? NEUTRAL
    : power;
}

export function flagName({ powerName }: Names, flag: string): string {
  return powerName(flag === NEUTRAL ? null : flag);
}

export function sideName(names: Names, site: Site, role: Role, stage?: Stage): string {
  return (
    flagsOf(site, role, stage)
      .map((flag) => flagName(names, flag))
      .join(" and ") || "Nobody"
  );
}

export function siteName(names: Names, site: Site): string {
  const space = site.territory ?? site.sea_zone;
  return space ? names.placeName(space) : "Sea battle";
}

export function forceOf(groups: readonly { unit: string; count: number }[]): Force {
  const force: Force = {};
  for (const { unit, count } of groups) force[unit] = (force[unit] ?? 0) + count;
  return force;
}

/** What the asked side has to do, after "to". */
export function task(prompt: Prompt): string {
  if (prompt.type === "submerge") return prompt.withdraw ? "stay or withdraw" : "fight or submerge";
  return { roll: "roll", casualties: "choose casualties", press: "press or retreat", aim: "aim the AA gun" }[
    prompt.type
  ];
}
