import type { Api, Force } from "../../../api/types";
import {
  contingents,
  forceOf,
  type Happening,
  type Role,
  type Site,
  type Stage,
} from "../../shared/battle/sides";
import { fightsIn } from "../../shared/battle/units";

/** Round 0 is what comes before a stage's first round: the landing, bombardment and AA fire. */
export interface Round {
  stage: Stage;
  number: number;
  /** Who stood on the battle board as it began. */
  forces: Record<Role, Force>;
  happenings: Happening[];
}

function declared(edition: Api<"EditionView">, site: Site, stage: Stage): Round["forces"] {
  const side = (role: Role) =>
    forceOf(
      contingents(site, role, stage).flatMap(({ units }) =>
        Object.entries(units)
          .filter(([id]) => fightsIn(edition)({ id }))
          .map(([unit, count]) => ({ unit, count })),
      ),
    );
  return { attacker: side("attacker"), defender: side("defender") };
}

function moveUnits(forces: Round["forces"], happening: Happening): void {
  const add = (role: Role, groups: { unit: string; count: number }[], sign: number) => {
    for (const { unit, count } of groups) forces[role][unit] = (forces[role][unit] ?? 0) + sign * count;
  };
  if (happening.type === "landed") add("attacker", happening.units, 1);
  if (happening.type === "retreated") add("attacker", happening.units, -1);
  if (happening.type === "submarines-escaped") add(happening.role, happening.submarines, -1);
  if (happening.type === "casualties-taken") {
    const destroyed = happening.casualties.filter(({ damage }) => !damage);
    add(happening.role, destroyed, -1);
  }
}

export function roundsOf(edition: Api<"EditionView">, site: Site, history: readonly Happening[]): Round[] {
  const rounds: Round[] = [];
  let stage: Stage = site.engagement.sea ? "sea" : "land";
  let forces = declared(edition, site, stage);
  const begin = (number: number) =>
    rounds.push({ stage, number, forces: structuredClone(forces), happenings: [] });
  begin(0);
  for (const happening of history) {
    if (happening.type === "round-began") begin(happening.round);
    else rounds.at(-1)?.happenings.push(happening);
    moveUnits(forces, happening);
    if (happening.type === "stage-ended" && stage === "sea" && site.engagement.land) {
      stage = "land";
      forces = declared(edition, site, stage);
      begin(0);
    }
  }
  return rounds.filter(({ happenings }) => happenings.length > 0);
}

export function roundName({ engagement }: Site, stage: Stage, number: number): string {
  const name = number ? `Battle round ${number}` : "Opening";
  return engagement.sea && engagement.land ? `${name} ${stage === "sea" ? "at sea" : "on land"}` : name;
}
