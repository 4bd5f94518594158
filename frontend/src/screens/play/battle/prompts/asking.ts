import { signal } from "@preact/signals";
import type { Api } from "../../../../api/types";
import type { FormDraft } from "../../../../drafts";
import { keep, recall } from "../../../../storage";
import { enemyOf, type Prompt, type Role, sum, typeOf } from "../../../shared/battle/sides";

export type Answer = Api<"AnswerBattle">["answer"];

/** What each kind of prompt is given. `send` adds what the side has answered ahead. */
export interface Asking<P extends Prompt> {
  battle: Api<"OpenBattle">;
  prompt: P;
  /** The answer so far. */
  draft: FormDraft;
  send: (answer: Answer) => void;
  busy: boolean;
  /** Bulk combat goes on by standing orders after this answer, so nothing is answered ahead. */
  underOrders?: boolean;
}

interface DicePreference {
  real: boolean;
  entry: "faces" | "hits";
}

/** How this phone likes to roll. It can be changed at any roll. */
export const dicePreference = signal(recall<DicePreference>("battle-dice", { real: false, entry: "faces" }));

/** Whether this phone rolls real dice: as the table has fixed it, or else as the phone likes. */
export function rollsRealDice({ dice }: Api<"Options">): boolean {
  return dice === "real" || (dice !== "service" && dicePreference.value.real);
}

export function preferDice(change: Partial<DicePreference>): void {
  dicePreference.value = { ...dicePreference.peek(), ...change };
  keep("battle-dice", dicePreference.peek());
}

/** Whether a side's submarines face no destroyer, so that staying can be answered ahead. */
export function submarinesMayLeave({ site, board }: Api<"OpenBattle">, role: Role): boolean {
  return (
    !board[role].stacks.some((stack) => typeOf(site, stack)?.shelters) &&
    board[role].stacks.some((stack) => stack.count > stack.hit && typeOf(site, stack)?.submarine) &&
    !board[enemyOf(role)].stacks.some((stack) => typeOf(site, stack)?.anti_submarine)
  );
}

/** Whether the attacker is choosing, or about to choose, between another round and a retreat. */
export function mayPressOrRetreat({ site, board }: Api<"OpenBattle">): boolean {
  const { prompt, attacker, defender } = board;
  if (prompt?.type !== "casualties") return prompt?.type === "press";
  const standing = (side: Api<"BattleSide">) => sum(side.stacks.map(({ count, hit }) => count - hit));
  const lost = sum(prompt.suggestion.map(({ count, damage }) => (damage ? 0 : count)));
  const { rules, [board.stage]: theatre } = site.engagement;
  const free = !theatre?.tactics.banzai && (!board.landed || rules.amphibious_retreat);
  return (
    prompt.ends_round &&
    standing(defender) > 0 &&
    standing(attacker) > lost &&
    free &&
    attacker.stacks.some(({ seaborne }) => !seaborne)
  );
}
