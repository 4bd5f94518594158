import { useState } from "preact/hooks";
import { summary } from "../../forms";
import { counted } from "../../table/names";
import { Button, Card, Notice, Sheet } from "../../ui";
import { PARTS } from "../shared/campaignWords";
import { type Manner, UnsentSheet } from "../shared/game/UnsentSheet";
import { reopenForm } from "./FormSheet";
import { Outcome } from "./Outcome";
import { useCampaign } from "./useCampaign";
import type { Copied } from "./useCopy";

/** The entries kept on this phone. One that is refused can go back to its form. */
export function WaitingSheet() {
  const { connection, state, canAct, mayRead, roundName } = useCampaign();
  const turnName = (round: number, part: string) => `${roundName(round)}, ${PARTS[part]}`;
  const manner: Manner = {
    advice: "Previews, results and Referee's dice have to wait.",
    detail: (entry) =>
      entry.draft && mayRead(entry) ? summary(entry.draft.form.fields, entry.draft.values) : "",
    overdue: ({ round, power }) =>
      `It was for ${turnName(round, power)}. It is now ${turnName(state.round, state.turn)}.`,
    mend: (entry) => {
      const { key, draft } = entry;
      if (!draft || !canAct || !mayRead(entry)) return null;
      const reopen = () => {
        connection.reviewing.value = false;
        reopenForm(draft, key);
      };
      return (
        <Button icon="edit" onClick={reopen}>
          Open its form
        </Button>
      );
    },
  };
  return <UnsentSheet manner={manner} />;
}

/** Entries that waited had no preview, so their player has yet to see what they did. */
export function LandedNotice() {
  const { landed } = useCampaign().connection.outbox;
  const [open, setOpen] = useState(false);
  const results = landed.value;
  if (results.length === 0) return null;
  const close = () => {
    setOpen(false);
    landed.value = [];
  };
  return (
    <>
      <Notice
        tone="success"
        title={`${counted(results.length, "waiting entry has", "waiting entries have")} arrived`}
        action={<Button onClick={() => setOpen(true)}>See the results</Button>}
      />
      <Sheet title="Results" open={open} onClose={close} done="Done">
        {results.map((done) => (
          <Card key={done.version}>
            <h3>{done.lines[0]}</h3>
            <Outcome of={done} headed brief={results.length > 1} />
          </Card>
        ))}
      </Sheet>
    </>
  );
}

/** Says so when what is shown is the phone's own copy. */
export function CopyNotice({ of: { behind } }: { of: Copied<unknown> }) {
  const waiting = useCampaign().connection.outbox.waiting.value.length;
  if (behind === undefined) return null;
  const lacking = Math.max(0, behind) + waiting;
  return (
    <Notice tone="warning">
      This is the phone's own copy
      {lacking > 0 && `, without the last ${lacking > 1 ? `${lacking} entries` : "entry"}`}.
    </Notice>
  );
}
