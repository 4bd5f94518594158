import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Refused } from "../../../api/client";
import type { Action, Api } from "../../../api/types";
import { amended, capitalized } from "../../../table/names";
import { useGameDraft } from "../../../table/useGameDraft";
import { type Table, TableContext, useTable } from "../../../table/useTable";
import { Button, Roundel, Sheet } from "../../../ui";

type Facts = Record<string, string>;

interface Asking {
  questions: Api<"Question">[];
  done: (facts: Facts | null) => void;
}

/** The questions of a refusal that are about blanks in the board. */
export function blanksIn(error: unknown): Api<"Question">[] {
  return error instanceof Refused ? error.problem.questions.filter(({ field }) => field === "facts") : [];
}

/** Whether the board may lack territories, their facts, or costs. */
export function hasBlanks({ board, state }: Table): boolean {
  const partial = board.powers.some(({ starting_income }) => typeof starting_income === "number");
  return partial || state.briefing !== null || board.territories.some(({ unknown }) => unknown?.length);
}

/**
 * Within this, an entry that meets a blank in the board first asks for it, one question at a time.
 * It also keeps the phone's copy of the board in step with what has been entered.
 */
export function FillingBlanks({ children }: { children: ComponentChildren }) {
  const table = useTable();
  const [asking, setAsking] = useState<Asking>();
  const { reference } = table.connection;
  useEffect(() => {
    if (reference.value) reference.value = amended(reference.value, table.state.amended);
  }, [table]);
  const asks = useMemo(() => {
    const act = async (action: Action): ReturnType<Table["act"]> => {
      const error = table.connection.online.peek() && (await table.preview(action).catch((no) => no));
      const questions = blanksIn(error);
      if (questions.length === 0) return table.act(action);
      const facts = await new Promise<Facts | null>((done) => setAsking({ questions, done }));
      setAsking(undefined);
      if (!facts) return { status: "refused", problem: error.problem };
      return act({ ...action, facts: { ...("facts" in action && action.facts), ...facts } } as Action);
    };
    return hasBlanks(table) ? { ...table, act } : table;
  }, [table]);
  return (
    <TableContext.Provider value={asks}>
      {children}
      {asking && <BlanksSheet key={asking.questions[0]?.id} {...asking} />}
    </TableContext.Provider>
  );
}

function BlanksSheet({ questions, done }: Asking) {
  const { powers } = useTable();
  const draft = useGameDraft("blanks", questions);
  const [answers, setAnswers] = draft.field<string[]>("answers", []);
  const question = questions[answers.length];
  const answer = (choice: string) => {
    const given = [...answers, choice];
    if (given.length < questions.length) return setAnswers(given);
    draft.forget();
    done(Object.fromEntries(questions.map(({ id }, at) => [id, given[at] ?? ""])));
  };
  const back = answers.length > 0 && <Button onClick={() => setAnswers(answers.slice(0, -1))}>Back</Button>;
  if (!question) return null;
  const numbers = question.choices.every((choice) => /^\d+$/.test(choice));
  return (
    <Sheet title="From your board" bar={back || undefined} onClose={() => done(null)}>
      <p class="muted small">
        Asked once, and kept for this game. {answers.length + 1} of {questions.length}.
      </p>
      <fieldset key={question.id} class="stack">
        <legend class="blank-question">{question.text}</legend>
        <div class={numbers ? "blank-numbers" : "blank-words"}>
          {question.choices.map((choice) => (
            <Button key={choice} onClick={() => answer(choice)}>
              {powers.has(choice) && <Roundel power={choice} size={20} />}
              {powers.get(choice)?.name ?? capitalized(choice)}
            </Button>
          ))}
        </div>
      </fieldset>
    </Sheet>
  );
}
