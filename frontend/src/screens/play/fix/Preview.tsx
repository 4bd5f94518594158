import { useEffect, useRef, useState } from "preact/hooks";
import { Refused } from "../../../api/client";
import type { Api } from "../../../api/types";
import { useFetched } from "../../../api/useFetched";
import { useRequest } from "../../../api/useRequest";
import type { AxisAndAllies } from "../../../table/shapes";
import type { Unsent } from "../../../table/unsent";
import { useTable } from "../../../table/useTable";
import { Button, Card, LogReasonField, Notice, Pending, Sheet, toast } from "../../../ui";
import { Corrected } from "../log/Corrected";
import { forgetFixDrafts, useFixDraft } from "./drafts";
import type { Change } from "./past";
import { Questions, useReplies } from "./Questions";

interface PreviewProps {
  change: Change;
  /** The paused entry that this correction replaces. It takes that one's place among the unsent. */
  late?: Unsent<AxisAndAllies>;
  /** It was entered, is waiting for the wifi, or has gone to the other side for consent. */
  onDone: () => void;
  onClose: () => void;
}

/** What a correction would do. It asks whatever the service needs to know, and then enters it. */
export function Preview({ change, late, onDone, onClose }: PreviewProps) {
  const { game, connection, act } = useTable();
  const { run, busy } = useRequest();
  const replies = useReplies(useFixDraft("replies", change, game.version));
  const [override, setOverride] = useState(late?.action.override ?? undefined);
  const action = { type: "correct", ...change, ...replies.fields, override } as const;
  const asked = JSON.stringify(action);
  const previewed = useFetched(async () => {
    try {
      // It bears on what the service has, so it need not wait for this phone's unsent entries.
      return { asked, answer: await connection.courier.preview(action, connection.patient) };
    } catch (error) {
      if (!(error instanceof Refused) || error.problem.remedy === "retry") throw error;
      replies.ask(error.problem.questions);
      return { asked, problem: error.problem };
    }
  }, [asked, game.version]);
  const { answer, problem } = previewed.data ?? {};
  // Only what has been shown can be entered.
  const shown = answer && previewed.data?.asked === asked;
  const done = () => {
    forgetFixDrafts(game.id);
    onDone();
  };
  const enter = () =>
    run(async () => {
      if (late) {
        connection.outbox.amend(late.key, { action, mayWait: true });
        return done();
      }
      const delivery = await act(action);
      if (delivery.status === "done") toast(delivery.answer.lines[0] ?? "");
      if (delivery.status !== "refused") done();
    });
  const main = {
    text: problem?.questions.length ? "Answer first" : "Make the correction",
    disabled: !shown,
    busy,
    onClick: enter,
  };
  return (
    <Sheet title="What would change" tall main={main} onClose={onClose}>
      <Questions replies={replies} />
      {(!previewed.data || previewed.error !== undefined) && <Pending fetched={previewed} />}
      {problem?.questions.length === 0 && !busy && <Objection problem={problem} onOverride={setOverride} />}
      {answer && <Result answer={answer} />}
    </Sheet>
  );
}

function Result({ answer: { events, lines } }: { answer: Api<"ActionAnswer"> }) {
  const result = useRef<HTMLDivElement>(null);
  useEffect(() => {
    result.current?.scrollIntoView({ block: "nearest" });
  }, []);
  return (
    <div ref={result} class="stack">
      <Card>
        <h3>{lines[0]}</h3>
        <Corrected events={events} lines={lines} />
      </Card>
      <p class="muted small">Later dice and purchases stand. The correction is one more entry in the log.</p>
    </div>
  );
}

function Objection({ problem, onOverride }: { problem: Api<"Problem">; onOverride: (why: string) => void }) {
  const [reason, setReason] = useState("");
  return (
    <>
      <Notice tone="warning">{problem.detail}</Notice>
      {problem.rule && <p class="muted small">{problem.rule}</p>}
      {problem.overridable && (
        <>
          <LogReasonField value={reason} onChange={setReason} />
          <Button variant="danger" disabled={!reason.trim()} onClick={() => onOverride(reason.trim())}>
            Override the rule
          </Button>
        </>
      )}
    </>
  );
}
