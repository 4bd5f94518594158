import type { Api } from "../../../api/types";
import { unbroken } from "../../../table/describe";
import { type Choice, Segmented, Select, YES_OR_NO } from "../../../ui";

export type Answers = Record<string, boolean | string>;

const MOST_SIDE_BY_SIDE = 4;

/** A question's opposite is shown if it has one. A yes to that is kept, and sent, as a no to the question. */
export function asShown({ text, opposite }: Api<"Question">) {
  const yesOrNo = YES_OR_NO.map(({ value, label }) => ({ value: opposite ? !value : value, label }));
  return { text: opposite ?? text, yesOrNo };
}

interface QuestionsProps {
  questions: Api<"Question">[];
  answers: Answers;
  onChange: (answers: Answers) => void;
}

/** What the service cannot see, and so asks. */
export function Questions({ questions, answers, onChange }: QuestionsProps) {
  return questions.map((question) => {
    const { id, kind, choices } = question;
    const { text, yesOrNo } = asShown(question);
    if (choices.length > MOST_SIDE_BY_SIDE) {
      return (
        <Select
          key={id}
          label={unbroken(text)}
          options={["", ...choices].map((value) => ({ value, label: value || "Choose" }))}
          value={String(answers[id] ?? "")}
          onChange={(value) => value && onChange({ ...answers, [id]: value })}
        />
      );
    }
    const options: Choice<boolean | string>[] =
      kind === "yes-no" ? yesOrNo : choices.map((value) => ({ value, label: value }));
    return (
      <div key={id} class="stack tight">
        <b aria-hidden="true">{text}</b>
        <Segmented
          label={unbroken(text)}
          hideLabel
          options={options}
          value={answers[id]}
          onChange={(value) => onChange({ ...answers, [id]: value })}
        />
      </div>
    );
  });
}
