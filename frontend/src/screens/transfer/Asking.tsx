import type { ComponentProps } from "preact";
import { useState } from "preact/hooks";
import type { Api } from "../../api/types";
import { counted } from "../../table/names";
import { Button, Card, Notice, Row, Screen, Select } from "../../ui";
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
  const bar = (
    <Button variant="primary" onClick={() => onDone(chosen)}>
      Read it so
    </Button>
  );
  return (
    <Screen {...frame} title="Which column is which?" bar={bar}>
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

export function Questions({ frame, asked, onDone }: Props & { asked: Api<"ImportQuestion">[] }) {
  const [answers, setAnswers] = useState<Answers>(
    Object.fromEntries(asked.flatMap(({ id, answer }) => (answer ? [[id, answer]] : []))),
  );
  const left = asked.filter(({ id }) => !answers[id]).length;
  const bar = (
    <Button variant="primary" disabled={left > 0} onClick={() => onDone(answers)}>
      {left > 0 ? `${counted(left, "question")} to answer` : "Continue"}
    </Button>
  );
  return (
    <Screen {...frame} bar={bar}>
      {asked.map(({ id, text, choices }) => (
        <Card key={id}>
          <h2 class="small">{text}</h2>
          {Object.entries(choices).map(([choice, words]) => (
            <Row
              key={choice}
              title={words}
              selected={answers[id] === choice}
              onClick={() => setAnswers({ ...answers, [id]: choice })}
            />
          ))}
        </Card>
      ))}
    </Screen>
  );
}
