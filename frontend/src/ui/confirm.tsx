import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { Button } from "./Button";
import { Sheet } from "./Sheet";

interface Question {
  title: string;
  body?: ComponentChildren;
  /** The verb on the button that says yes, such as "Retreat". */
  action: string;
  cancel?: string;
  danger?: boolean;
  power?: string;
}

const asked = signal<(Question & { answer: (yes: boolean) => void }) | null>(null);

/** Asks in a sheet. Closing it, or asking something else, answers no. */
export function confirm(question: Question): Promise<boolean> {
  asked.peek()?.answer(false);
  return new Promise((resolve) => {
    const answer = (yes: boolean) => {
      asked.value = null;
      resolve(yes);
    };
    asked.value = { ...question, answer };
  });
}

/** Shows what `confirm` asks. The app renders it once. */
export function Confirmations() {
  if (!asked.value) return null;
  const { title, body, action, cancel = "Cancel", danger, power, answer } = asked.value;
  const bar = <Button onClick={() => answer(false)}>{cancel}</Button>;
  const main = { text: action, variant: danger ? "danger" : "primary", onClick: () => answer(true) } as const;
  return (
    <Sheet title={title} power={power} bar={bar} main={main} onClose={() => answer(false)}>
      {body && <div>{body}</div>}
    </Sheet>
  );
}
