import { signal } from "@preact/signals";
import type { Api, Problem } from "../api/types";

export type Facts = Record<string, string>;

/** The blanks in the board that the player is being asked to fill. */
export const askedBlanks = signal<{
  questions: Api<"Question">[];
  done: (facts: Facts | null) => void;
} | null>(null);

/** The questions of a refusal that are about blanks in the board. */
export const blanksIn = (problem?: Problem) =>
  problem?.questions.filter(({ field }) => field === "facts") ?? [];

/** Gives the answers, or null if the player leaves. */
export async function askBlanks(questions: Api<"Question">[]): Promise<Facts | null> {
  const facts = await new Promise<Facts | null>((done) => {
    askedBlanks.value = { questions, done };
  });
  askedBlanks.value = null;
  return facts;
}
