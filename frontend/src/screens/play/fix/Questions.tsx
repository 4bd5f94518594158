import type { Api } from "../../../api/types";
import type { FormDraft } from "../../../drafts";
import { capitalized } from "../../../table/names";
import { useTable } from "../../../table/useTable";
import { Card, Row, Segmented, Select } from "../../../ui";
import { asShown } from "../../shared/game/Questions";

type Question = Api<"Question">;
type WayOut = NonNullable<Api<"PastCorrected">["overspent"]>;

/** The fields whose control shows the question itself. */
const LABELLED = ["sites", "facts"];
const WAYS_OUT: { way: WayOut; title: string; detail: string }[] = [
  { way: "debt", title: "Debt", detail: "It comes out of later income" },
  { way: "waiver", title: "Waiver", detail: "The bank forgives what was overspent" },
  { way: "from-now-on", title: "From now on", detail: "Move the markers, but no money" },
];

interface Replies {
  questions: Question[];
  answers: Record<string, boolean>;
  rolls: Record<string, number>;
  /** Where each new factory was built. */
  sites: Record<string, string>;
  /** Blanks in the board. */
  facts: Record<string, string>;
  overspent?: WayOut;
}

const NO_REPLIES: Replies = { questions: [], answers: {}, rolls: {}, sites: {}, facts: {} };

/** A correction's questions so far, and the table's replies. */
export function useReplies(draft: FormDraft) {
  const [{ questions, ...fields }, set] = draft.field("replies", NO_REPLIES);
  const ask = (more: Question[]) => {
    if (more.length === 0) return;
    set((now) => {
      const byId = new Map([...now.questions, ...more].map((question) => [question.id, question]));
      return { ...now, questions: [...byId.values()] };
    });
  };
  // Another answer means other money, so overspending is asked about afresh.
  const answer = (given: Partial<Replies>) =>
    set((now) => ({
      ...now,
      ...given,
      questions: now.questions.filter(({ field }) => field !== "overspent"),
      overspent: undefined,
    }));
  const settle = (overspent: WayOut) => set((now) => ({ ...now, overspent }));
  return { questions, fields, ask, answer, settle };
}

export function Questions({ replies }: { replies: ReturnType<typeof useReplies> }) {
  const { questions, fields, answer, settle } = replies;
  const { powers, territories } = useTable();
  const nameOf = (choice: string, field: string) =>
    (field === "sites" ? territories : powers).get(choice)?.name ?? capitalized(choice);
  const input = ({ id, field, choices, text, yesOrNo }: Question & ReturnType<typeof asShown>) =>
    field === "answers" ? (
      <Segmented
        label={text}
        hideLabel
        options={yesOrNo}
        value={fields.answers[id]}
        onChange={(yes) => answer({ answers: { ...fields.answers, [id]: yes } })}
      />
    ) : field === "rolls" ? (
      <Segmented
        label={text}
        hideLabel
        options={choices.map((face) => ({ value: Number(face), label: face }))}
        value={fields.rolls[id]}
        onChange={(face) => answer({ rolls: { ...fields.rolls, [id]: face } })}
      />
    ) : field === "sites" || field === "facts" ? (
      <Select
        label={text}
        options={["", ...choices].map((value) => ({ value, label: value ? nameOf(value, field) : "Choose" }))}
        value={fields[field][id] ?? ""}
        onChange={(choice) => choice && answer({ [field]: { ...fields[field], [id]: choice } })}
      />
    ) : (
      <Card>
        {WAYS_OUT.filter(({ way }) => choices.includes(way)).map(({ way, ...words }) => (
          <Row key={way} {...words} selected={way === fields.overspent} onClick={() => settle(way)} />
        ))}
      </Card>
    );
  return (
    <>
      {questions.map((question) => (
        <div key={question.id} class="stack section">
          {!LABELLED.includes(question.field) && (
            <b aria-hidden={question.field !== "overspent"}>{asShown(question).text}</b>
          )}
          {input({ ...question, ...asShown(question) })}
        </div>
      ))}
    </>
  );
}
