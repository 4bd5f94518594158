import { askedBlanks } from "../../../table/blanks";
import { capitalized } from "../../../table/names";
import { useGameDraft } from "../../../table/useGameDraft";
import { type Table, useTable } from "../../../table/useTable";
import { Button, Roundel, Sheet } from "../../../ui";
import "./Blanks.css";

/** Whether the board may lack territories, their facts, or costs. */
export function hasBlanks({ board, edition }: Table): boolean {
  return (
    board.powers.some(({ starting_income }) => typeof starting_income === "number") ||
    board.territories.some(({ unknown }) => unknown?.length) ||
    edition.units.some(({ cost }) => !cost)
  );
}

/** Asks for the blanks in the board that an entry has met, one question at a time. */
export function Blanks() {
  const asked = askedBlanks.value;
  return asked && <BlanksSheet key={asked.questions[0]?.id} {...asked} />;
}

function BlanksSheet({ questions, done }: NonNullable<typeof askedBlanks.value>) {
  const { powers } = useTable();
  const draft = useGameDraft("blanks", questions);
  const [answers, setAnswers] = draft.field<string[]>("answers", []);
  // One slip can have the entry refused, so the next try shows what was answered.
  const [earlier, setEarlier] = draft.field<string[]>("earlier", []);
  const suggested = earlier[answers.length];
  const question = questions[answers.length];
  const answer = (choice: string) => {
    const given = [...answers, choice];
    if (given.length < questions.length) return setAnswers(given);
    setEarlier(given);
    setAnswers([]);
    done(Object.fromEntries(questions.map(({ id }, at) => [id, given[at] ?? ""])));
  };
  const back = answers.length > 0 && <Button onClick={() => setAnswers(answers.slice(0, -1))}>Back</Button>;
  if (!question) return null;
  const numbers = question.choices.every((choice) => /^\d+$/.test(choice));
  return (
    <Sheet title="From your board" bar={back || undefined} onClose={() => done(null)}>
      <p class="muted small">
        Asked once, and kept for this game. {answers.length + 1} of {questions.length}.
        {suggested && " Your last answer is marked."}
      </p>
      <fieldset key={question.id} class="stack">
        <legend class="blank-question">{question.text}</legend>
        <div class={numbers ? "blank-numbers" : "blank-words"}>
          {question.choices.map((choice) => (
            <Button
              key={choice}
              variant={choice === suggested ? "primary" : "secondary"}
              onClick={() => answer(choice)}
            >
              {powers.has(choice) && <Roundel power={choice} size={20} />}
              {powers.get(choice)?.name ?? capitalized(choice)}
            </Button>
          ))}
        </div>
      </fieldset>
    </Sheet>
  );
}
