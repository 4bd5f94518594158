import type { Api } from "../../../api/types";
import { sum } from "../../../table/forces";
import type { DiceSlot } from "../../../ui";

const strengthOf = (shots: Api<"Pool">["shots"]) =>
  sum(shots.map(({ count, dice, hits_on }) => count * Math.min(6, hits_on + dice - 1)));

export function hitRange({ shots, low_luck }: Api<"Pool">): { fewest_hits: number; most_hits: number } {
  const sixths = strengthOf(shots) / 6;
  return low_luck
    ? { fewest_hits: Math.floor(sixths), most_hits: Math.ceil(sixths) }
    : { fewest_hits: 0, most_hits: sum(shots.map(({ count }) => count)) };
}

/** A pool's dice in the order they are entered. Low Luck rolls one, for the remainder. */
export function slotsOf({ shots, low_luck }: Api<"Pool">): Required<Pick<DiceSlot, "hitsOn">>[] {
  if (!low_luck) {
    return shots.flatMap(({ count, dice, hits_on }) => Array(count * dice).fill({ hitsOn: hits_on }));
  }
  const remainder = strengthOf(shots) % 6;
  return remainder ? [{ hitsOn: remainder }] : [];
}

/** The faces of a volley, by the number they had to roll. */
export function columnsOf({ pool, faces }: Api<"Volley">) {
  const slots = slotsOf(pool);
  const columns = new Map<number, { face: number; hit: boolean }[]>();
  faces.forEach((face, index) => {
    const hitsOn = slots[index]?.hitsOn ?? 0;
    columns.set(hitsOn, [...(columns.get(hitsOn) ?? []), { face, hit: face <= hitsOn }]);
  });
  return [...columns];
}

/** "3 dice at 1, 1 die at 3". */
export function diceInWords(pool: Api<"Pool">): string {
  const values = slotsOf(pool).map(({ hitsOn }) => hitsOn);
  const words = [...new Set(values)].map((value) => {
    const count = values.filter((other) => other === value).length;
    return `${count} ${count === 1 ? "die" : "dice"} at ${value}`;
  });
  return words.join(", ") || "no dice";
}

/** Such dice are rolled for their faces. */
export const hitsNothing = ({ shots }: Api<"Pool">) => shots.every(({ hits_on }) => hits_on === 0);
