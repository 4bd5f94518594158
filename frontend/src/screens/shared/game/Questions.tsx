import type { Api } from "../../../api/types";
import { type Choice, Segmented, Select, YES_OR_NO } from "../../../ui";

export type Answers = Record<string, boolean | string>;

const MOST_SIDE_BY_SIDE = 4;

interface QuestionsProps {
  questions: Api<"Question">[];
  answers: Answers;
  onChange: (answers: Answers) => void;
}

/** What the service cannot see, and so asks. */
export function Questions({ questions, answers, onChange }: QuestionsProps) {
  return questions.map(({ id, text, kind, choices }) => {
    if (choices.length > MOST_SIDE_BY_SIDE) {
      return (
        <Select
          key={id}
          label={text}
          options={["", ...choices].map((value) => ({ value, label: value || "Choose" }))}
          value={String(answers[id] ?? "")}
          onChange={(value) => value && onChange({ ...answers, [id]: value })}
        />
      );
    }
    const options: Choice<boolean | string>[] =
      kind === "yes-no" ? YES_OR_NO : choices.map((value) => ({ value, label: value }));
    return (
      <div key={id} class="stack tight">
        <b aria-hidden="true">{text}</b>
        <Segmented
          label={text}
          hideLabel
          options={options}
          value={answers[id]}
          onChange={(value) => onChange({ ...answers, [id]: value })}
        />
      </div>
    );
  });
}
