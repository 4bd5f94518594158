import type { Api } from "../../../api/types";

export type Chances = Pick<
  Api<"BattleOdds">,
  "attacker_wins" | "captures" | "defender_wins" | "both_destroyed" | "stalemate" | "retreats"
>;

export interface Outcome {
  id: string;
  label: string;
  /** After its chance, to the attacker: "to capture". */
  phrase: string;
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
  const ending = (id: string, label: string, phrase: string, chance: number) => ({
    id,
    label,
    phrase,
    chance,
  });
  return [
    onLand
      ? ending("attacker", "Attacker captures", "to capture", goal)
      : ending("attacker", "Attacker wins", "to win", goal),
    ending("planes", "Only planes are left", "to win with only planes", odds.attacker_wins - goal),
    ending("both", "Both destroyed", "that both are destroyed", odds.both_destroyed),
    ending("stalemate", "Stalemate or escape", "stalemate or escape", odds.stalemate),
    ending("retreat", "Attacker retreats", "to retreat", odds.retreats),
    ending("defender", "Defender wins", "to lose", odds.defender_wins),
  ];
}

/**
 * The one or two endings that head an answer: each side's win, unless another ending is likelier than both
 * together. That one then takes the place of a win that cannot happen, or else of the defender's.
 */
export function headline(odds: Chances, onLand: boolean): Outcome[] {
  const [goal, ...others] = outcomes(odds, onLand);
  const defeat = others.pop() as Outcome;
  const other = others.reduce((likeliest, each) => (each.chance > likeliest.chance ? each : likeliest));
  if (other.chance <= goal.chance + defeat.chance) return [goal, defeat];
  if (goal.chance >= NOISE) return [goal, other];
  return defeat.chance >= NOISE ? [other, defeat] : [other];
}

/** How far a sampled chance may be out: "± 2 points". */
export function margin(sampled: Api<"Sampling">): string {
  return `±\u00a0${Math.round(100 * sampled.margin)}\u00a0points`;
}

/** An expected swing, in IPCs: "+3.2", "−0.5" or "0.0". */
export function swingText(ipcs: number): string {
  const size = Math.abs(ipcs).toFixed(1);
  return size === "0.0" ? size : `${ipcs < 0 ? "−" : "+"}${size}`;
}
