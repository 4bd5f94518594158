import type { Api } from "../../../api/types";
import { counted, type Names } from "../../../table/names";
import { flagsOf, powersOf, type Site, type Stage, sideName, siteName } from "../../shared/battle/sides";

type Ending = Pick<Api<"StageEnded">, "stage" | "result" | "captured" | "attacked">;

export function resultInWords(
  names: Names,
  site: Site,
  { stage, result, captured, attacked }: Ending,
): string {
  const attacker = sideName(names, site, "attacker");
  const defenders = powersOf(site, "defender", stage).length;
  if (attacked === false) {
    return result === "retreated" ? "The assault turns back at sea" : "The assault is lost at sea";
  }
  if (captured) return `${attacker} takes ${siteName(names, site)}`;
  return {
    "attacker-wins": stage === "land" ? `${attacker} wins, but captures nothing` : `${attacker} wins at sea`,
    "defender-wins": defenders
      ? `${sideName(names, site, "defender", stage)} ${defenders > 1 ? "hold" : "holds"}`
      : "The attack fails",
    "both-destroyed": "Both sides are destroyed",
    stalemate: "Stalemate: neither side can hit the other",
    "submarines-escaped": "The submarines slip away",
    retreated: `${attacker} retreats`,
  }[result];
}

/** How the fighting ended in one space, and the power in whose colour to say so. */
export function verdictIn(names: Names, site: Site, space: Api<"SpaceResult">) {
  const held = space.result === "defender-wins" || space.result === "retreated";
  const winner = space.result === "attacker-wins" ? "attacker" : held ? "defender" : null;
  return {
    text: resultInWords(names, site, space),
    power: winner ? flagsOf(site, winner, space.attacked ? space.stage : "sea")[0] : undefined,
  };
}

/** A battle's verdict is that of the last space it was fought for. */
export function verdict(names: Names, { site, spaces }: Api<"BattleReport">) {
  const last = spaces?.at(-1);
  return last ? verdictIn(names, site, last) : { text: "Abandoned, with no result", power: undefined };
}

/** Where the units of this stage stand on the board. */
export function spaceName(names: Names, site: Site, stage: Stage): string {
  if (stage === "land" || !site.territory) return siteName(names, site);
  return site.sea_zone ? names.placeName(site.sea_zone) : `At sea off ${siteName(names, site)}`;
}

export function roundsInWords({ attacked, rounds }: Api<"SpaceResult">): string {
  if (!attacked) return "No attacker reached it, and no piece here moves";
  return rounds ? counted(rounds, "battle round") : "No battle round was needed";
}
