import type { Api } from "../../api/types";
import type { Names } from "../../table/names";
import { flagsOf, powersOf, type Site, sideName, siteName } from "./sides";

type Ending = Pick<Api<"StageEnded">, "stage" | "result" | "captured">;

export function resultInWords(names: Names, site: Site, { stage, result, captured }: Ending): string {
  const attacker = sideName(names, site, "attacker");
  const defenders = powersOf(site, "defender", stage).length;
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

/** How a finished battle ended, and the power in whose colour to say so. */
export function verdict(names: Names, { site, board: { outcome, stage } }: Api<"BattleReport">) {
  if (!outcome) return { text: "Abandoned, with no result", power: undefined };
  const held = outcome.result === "defender-wins" || outcome.result === "retreated";
  const winner = outcome.result === "attacker-wins" ? "attacker" : held ? "defender" : null;
  return {
    text: resultInWords(names, site, { ...outcome, stage }),
    power: winner ? flagsOf(site, winner, stage)[0] : undefined,
  };
}
