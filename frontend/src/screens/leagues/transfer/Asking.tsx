import type { ComponentChildren, ComponentProps } from "preact";
import { useState } from "preact/hooks";
import type { Api } from "../../../api/types";
import { counted } from "../../../table/names";
import { Card, Notice, Row, Screen, Select } from "../../../ui";
import type { Answers, Report } from "./reports";

interface Props {
  frame: Pick<ComponentProps<typeof Screen>, "title" | "subtitle" | "back">;
  onDone: (answers: Answers) => void;
}

/** Which of the file's columns is which. */
export function Columns({ frame, report, onDone }: Props & { report: Report }) {
  const [chosen, setChosen] = useState(
    Object.fromEntries(report.columns.map((one) => [one.id, one.read_as])),
  );
  const main = { text: "Read it so", onClick: () => onDone(chosen) };
  return (
    <Screen {...frame} title="Which column is which?" main={main}>
      {report.columns_unclear && <Notice title="Referee needs your help">{report.problems[0]}</Notice>}
      <Card>
        {report.columns.map(({ id, title, example }) => (
          <Select
            key={id}
            label={title}
            hint={example && `Such as “${example}”`}
            options={Object.entries(report.column_choices).map(([value, label]) => ({ value, label }))}
            value={chosen[id]}
            onChange={(column) => setChosen({ ...chosen, [id]: column })}
          />
        ))}
      </Card>
      <p class="muted small">The league remembers this for your next file.</p>
    </Screen>
  );
}

interface QuestionsProps extends Props {
  asked: Api<"ImportQuestion">[];
  chosen: Answers;
  onChoose: (chosen: Answers) => void;
  children: ComponentChildren;
}

export function Questions({ frame, asked, chosen, onChoose, onDone, children }: QuestionsProps) {
  const answers: Answers = Object.fromEntries(
    asked.flatMap(({ id, answer, choices }) => {
      const choice = [chosen[id], answer].find((one) => one && one in choices);
      return choice ? [[id, choice]] : [];
    }),
  );
  const left = asked.filter(({ id }) => !answers[id]).length;
  const main = {
    text: left > 0 ? `${counted(left, "question")} to answer` : "Continue",
    disabled: left > 0,
    onClick: () => onDone(answers),
  };
  return (
    <Screen {...frame} main={main}>
      {children}
      {asked.map(({ id, text, choices }) => (
        <Card key={id}>
          <h2 class="small">{text}</h2>
          {Object.entries(choices).map(([choice, words]) => (
            <Row
              key={choice}
              title={words}
              selected={answers[id] === choice}
              onClick={() => onChoose({ ...chosen, [id]: choice })}
            />
          ))}
        </Card>
      ))}
    </Screen>
  );
}
