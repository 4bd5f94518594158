import { useEffect, useRef, useState } from "preact/hooks";
import type { Api } from "../../../api/types";
import type { Facts } from "../../../table/blanks";
import { capitalized } from "../../../table/names";
import { useGameDraft } from "../../../table/useGameDraft";
import { type Table, useTable } from "../../../table/useTable";
import { Button, Roundel, Sheet } from "../../../ui";
import "./Blanks.css";

type Question = Api<"Question">;

interface BlanksProps {
  questions: Question[];
  /** With null, the player has left. */
  done: (facts: Facts | null) => void;
}

const HEADINGS: Record<string, string> = { ipc: "Value", owner: "Held by", factory: "Factory", cost: "Cost" };

/** Questions about the board as one list, with a pad that answers each in turn. A lone question is only its pad. */
export function BlanksSheet(props: BlanksProps) {
  return <Asking key={props.questions.map(({ id }) => id).join()} {...props} />;
}

/** The questions by what they are about. An id is "ipc:egypt", or "cost:germany:tank". */
function bySubject({ placeName, powerName, units }: Table, questions: Question[]) {
  const rows = new Map<string, Question[]>();
  for (const question of questions) {
    const [, subject = "", unit] = question.id.split(":");
    const name = unit
      ? `${capitalized(units.get(unit)?.name ?? unit)}, ${powerName(subject)}`
      : placeName(subject);
    rows.set(name, [...(rows.get(name) ?? []), question]);
  }
  return [...rows];
}

function Asking({ questions, done }: BlanksProps) {
  const table = useTable();
  // One slip can have the entry refused, so the answers are still there at the next try.
  const draft = useGameDraft("board-answers", questions);
  const [facts, setFacts] = draft.field<Facts>("facts", {});
  const open = questions.filter(({ id }) => !(id in facts));
  const [asked, ask] = useState(open[0] ?? questions[0]);
  const list = useRef<HTMLUListElement>(null);
  useEffect(() => {
    list.current?.querySelector("[aria-pressed=true]")?.scrollIntoView({ block: "nearest" });
  }, [asked]);
  if (!asked) return null;

  const alone = questions.length === 1;
  const nameOf = (choice: string) => table.powers.get(choice)?.name ?? capitalized(choice);
  const answer = (choice: string) => {
    const given = { ...facts, [asked.id]: choice };
    setFacts(given);
    if (alone) done(given);
    else ask(open.find(({ id }) => id !== asked.id) ?? asked);
  };
  const onlyFactories = open.length > 1 && open.every(({ id }) => id.startsWith("factory:"));
  const noMore = () => done({ ...facts, ...Object.fromEntries(open.map(({ id }) => [id, "no"])) });
  const main = {
    text: open.length > 0 ? `${open.length} to answer` : "Enter the answers",
    disabled: open.length > 0,
    onClick: () => done(facts),
  };
  const numbers = asked.choices.every((choice) => /^\d+$/.test(choice));
  return (
    <Sheet
      title="From your board"
      main={alone ? undefined : onlyFactories ? { text: "No to the rest", onClick: noMore } : main}
      onClose={() => done(null)}
    >
      <div class="blanks">
        {!alone && (
          <ul class="blank-list unmarked" ref={list}>
            {bySubject(table, questions).map(([name, about]) => (
              <li key={name}>
                <b>{name}</b>
                {about.map((question) => {
                  const heading = HEADINGS[question.id.split(":")[0] ?? ""];
                  const given = facts[question.id];
                  const shown = given === undefined ? "?" : nameOf(given);
                  return (
                    <button
                      key={question.id}
                      type="button"
                      aria-label={`${name}: ${heading} ${shown}`}
                      aria-pressed={question.id === asked.id}
                      onClick={() => ask(question)}
                    >
                      <span class="muted small">{heading}</span> <b>{shown}</b>
                    </button>
                  );
                })}
              </li>
            ))}
          </ul>
        )}
        <fieldset data-repeats={!alone || undefined}>
          <legend class="blank-question" aria-live="polite">
            {asked.text}
          </legend>
          <div class={numbers ? "blank-numbers" : "blank-words"}>
            {asked.choices.map((choice) => (
              <Button
                key={choice}
                variant={choice === facts[asked.id] ? "primary" : "secondary"}
                onClick={() => answer(choice)}
              >
                {table.powers.has(choice) && <Roundel power={choice} size={20} />}
                {nameOf(choice)}
              </Button>
            ))}
          </div>
        </fieldset>
      </div>
    </Sheet>
  );
}
