import type { Api } from "../../../api/types";

export type Chances = Pick<
  Api<"BattleOdds">,
  "attacker_wins" | "captures" | "defender_wins" | "both_destroyed" | "stalemate" | "retreats"
>;

export interface Outcome {
  id: string;
  label: string;
  chance: number;
}

/** Below this a chance is rounding or pruning, not a way for the battle to end. */
export const NOISE = 1e-9;

/** Never shows a possible thing as 0% or an uncertain one as 100%. */
export function percent(chance: number): string {
  if (chance < NOISE) return "0%";
  if (chance > 1 - NOISE) return "100%";
  if (chance < 0.001) return "<0.1%";
  return chance > 0.999 ? ">99.9%" : `${(100 * chance).toFixed(1)}%`;
}

/** Every way to end, from the attacker's best to its worst. */
export function outcomes(odds: Chances, onLand: boolean): [Outcome, ...Outcome[], Outcome] {
  const goal = onLand ? odds.captures : odds.attacker_wins;
  return [
    { id: "attacker", label: onLand ? "Attacker captures" : "Attacker wins", chance: goal },
    { id: "planes", label: "Only planes are left", chance: odds.attacker_wins - goal },
    { id: "both", label: "Both destroyed", chance: odds.both_destroyed },
    { id: "stalemate", label: "Stalemate or escape", chance: odds.stalemate },
    { id: "retreat", label: "Attacker retreats", chance: odds.retreats },
    { id: "defender", label: "Defender wins", chance: odds.defender_wins },
  ];
}

/** How far a sampled chance may be out: "± 2 points". */
export function margin(sampled: Api<"Sampling">): string {
  return `±\u00a0${Math.round(100 * sampled.margin)}\u00a0points`;
}
