import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import type { Problem } from "../api/types";
import { Button, LogReasonField, Notice, Sheet } from "../ui";
import { askBlanks, blanksIn } from "./blanks";

const shown = signal<{
  problem: Problem;
  overriding: boolean;
  close: (reason: string | null) => void;
} | null>(null);

/** Shows why an action was refused. Gives the table's reason if it overrides the rule. */
export function explainRefusal(problem: Problem, overriding = false): Promise<string | null> {
  shown.peek()?.close(null);
  return new Promise((resolve) => {
    const close = (reason: string | null) => {
      shown.value = null;
      resolve(reason);
    };
    shown.value = { problem, overriding, close };
  });
}

/** Takes a refusal to the player. Gives the action again, with their answers or their override, or else null. */
export async function mended<Action extends object>(
  action: Action,
  problem: Problem,
): Promise<Action | null> {
  const questions = blanksIn(problem);
  if (questions.length > 0) {
    const facts = await askBlanks(questions);
    return facts && { ...action, facts: Object.assign({}, "facts" in action && action.facts, facts) };
  }
  const override = await explainRefusal(problem);
  return override ? { ...action, override } : null;
}

export function Refusals() {
  return shown.value && <RefusalSheet key={shown.value.problem.detail} {...shown.value} />;
}

function RefusalSheet({ problem, overriding, close }: NonNullable<typeof shown.value>) {
  const [reason, setReason] = useState(overriding ? "" : null);
  const bar =
    reason === null ? (
      <>
        {problem.overridable && <Button onClick={() => setReason("")}>Override</Button>}
        <Button variant="primary" onClick={() => close(null)}>
          OK
        </Button>
      </>
    ) : (
      <Button variant="danger" disabled={!reason.trim()} onClick={() => close(reason.trim())}>
        Override the rule
      </Button>
    );
  return (
    <Sheet title={problem.rule ? "Against the rules" : "Not entered"} bar={bar} onClose={() => close(null)}>
      <Notice tone="warning">{problem.detail}</Notice>
      {problem.rule && <p class="muted small">{problem.rule}</p>}
      {reason !== null && <LogReasonField value={reason} onChange={setReason} />}
    </Sheet>
  );
}
