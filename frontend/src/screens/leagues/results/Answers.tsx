import { useState } from "preact/hooks";
import type { Api } from "../../../api/types";
import { useRequest } from "../../../api/useRequest";
import { Button, Card, confirm, Notice, Row, TextField } from "../../../ui";
import { Form } from "../account/Form";
import { useLeague, useLeagueDraft } from "../useLeague";
import { SIDES, type Side } from "../words";
import { teamOf } from "./telling";
import { useVerdicts } from "./useResult";

type Result = Api<"ResultView">;

export const hasAnswers = (result: Result) => result.may_answer || result.may_withdraw || result.may_rule;

/** The buttons of an action bar: what this account may do about a result. */
export function Answers({ result }: { result: Result }) {
  const { reply } = useVerdicts(result.id);
  const { run, busy } = useRequest();
  const [sheet, open] = useState<"dispute" | "rule">();
  const close = () => open(undefined);
  const withdraw = () =>
    run(async () => {
      const body = "It becomes void. You can then report the game anew.";
      if (await confirm({ title: "Withdraw this result?", body, action: "Withdraw", danger: true }))
        await reply({ agree: false });
    });
  return (
    <>
      {result.may_withdraw && <Button onClick={withdraw}>Withdraw</Button>}
      {result.may_answer && result.status === "reported" && (
        <Button onClick={() => open("dispute")}>Dispute</Button>
      )}
      {result.may_answer && (
        <Button variant="primary" icon="check" busy={busy} onClick={() => run(() => reply({ agree: true }))}>
          Confirm
        </Button>
      )}
      {result.may_rule && (
        <Button
          variant={result.status === "confirmed" ? "secondary" : "primary"}
          onClick={() => open("rule")}
        >
          Rule on it
        </Button>
      )}
      {sheet === "dispute" && <Dispute result={result} onClose={close} />}
      {sheet === "rule" && <Ruling result={result} onClose={close} />}
    </>
  );
}

export function ReasonField(props: { label: string; value: string; onChange: (reason: string) => void }) {
  return <TextField {...props} required maxLength={200} hint="It is kept, for others to read." />;
}

export function OwnRuling({ result }: { result: Result }) {
  if (!result.would_be_own) return null;
  return (
    <Notice tone="warning" title="This is your own game">
      The league has no other referee, so you may rule. Everybody will see that it was you.
    </Notice>
  );
}

interface SheetProps {
  result: Result;
  onClose: () => void;
}

function Dispute({ result, onClose }: SheetProps) {
  const { reply } = useVerdicts(result.id);
  const draft = useLeagueDraft(`dispute.${result.id}`);
  const [reason, setReason] = draft.field("reason", "");
  return (
    <Form
      title="Dispute the result"
      action="Send the dispute"
      ready={reason.trim() !== ""}
      onClose={onClose}
      onSubmit={() => reply({ agree: false, reason }).then(draft.forget).then(onClose)}
    >
      <ReasonField label="What is wrong?" value={reason} onChange={setReason} />
    </Form>
  );
}

function Ruling({ result, onClose }: SheetProps) {
  const { href } = useLeague();
  const { rule } = useVerdicts(result.id);
  const draft = useLeagueDraft(`ruling.${result.id}`, result.status);
  const [counts, setCounts] = draft.field<boolean | undefined>("counts", undefined);
  const [reason, setReason] = draft.field("reason", "");
  const [winner, setWinner] = draft.field<Side | undefined>("winner", undefined);
  const decided =
    result.needs_a_winner && winner ? { ...result.game, winner, ended_by: "time" as const } : null;
  const decide = (side: Side) => {
    setWinner(side);
    setCounts(true);
  };
  return (
    <Form
      title="Your ruling"
      action={
        counts === false ? "Void the result" : result.needs_a_winner ? "Decide the game" : "Uphold the result"
      }
      danger={counts === false}
      ready={counts !== undefined && reason.trim() !== ""}
      onClose={onClose}
      onSubmit={() =>
        rule({ counts: counts === true, reason, game: decided })
          .then(draft.forget)
          .then(onClose)
      }
    >
      <OwnRuling result={result} />
      <Card>
        {result.needs_a_winner ? (
          SIDES.map((side) => (
            <Row
              key={side}
              title={`${teamOf(result.game[side])} goes on`}
              detail="An elimination game needs a winner"
              selected={counts === true && winner === side}
              onClick={() => decide(side)}
            />
          ))
        ) : (
          <Row
            title="It stands"
            detail="It counts as reported"
            selected={counts === true}
            onClick={() => setCounts(true)}
          />
        )}
        <Row
          title="It is void"
          detail={result.event ? "It never counts, and the event waits for a new result" : "It never counts"}
          selected={counts === false}
          onClick={() => setCounts(false)}
        />
        <Row
          title="Correct it"
          detail="Change what was reported"
          href={href(`/results/${result.id}/correct`)}
        />
      </Card>
      <ReasonField label="Reason" value={reason} onChange={setReason} />
    </Form>
  );
}
