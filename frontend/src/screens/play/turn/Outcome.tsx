import { useState } from "preact/hooks";
import type { Action, Api } from "../../../api/types";
import type { FormDraft } from "../../../drafts";
import { useDraftEntry } from "../../../table/useGameDraft";
import { Sheet } from "../../../ui";
import { RolledDice, Told } from "../../shared/game/Told";

export type Answer = Api<"ActionAnswer">;
/** What the player is told of it. */
export type Report = Pick<Answer, "events" | "lines" | "warnings">;

/** Enters a roll and holds on to its outcome. One left waiting for the wifi has none to show, so it closes. */
export function useOutcome(onClose: () => void, draft?: FormDraft) {
  const { enter, busy } = useDraftEntry(draft);
  const [outcome, setOutcome] = useState<Answer>();
  const roll = async (action: Action) => {
    const delivery = await enter(action);
    if (delivery?.status === "done") setOutcome(delivery.answer);
    else if (delivery) onClose();
    return delivery;
  };
  return { outcome, roll, busy };
}

export function Outcome({ outcome: { events, lines, warnings } }: { outcome: Report }) {
  return (
    <>
      <RolledDice events={events} size={44} />
      <Told lines={lines.slice(1)} warnings={warnings} />
    </>
  );
}

export function OutcomeSheet({ outcome, onClose }: { outcome: Report; onClose: () => void }) {
  return (
    <Sheet title={outcome.lines[0] ?? ""} done="Done" onClose={onClose}>
      <Outcome outcome={outcome} />
    </Sheet>
  );
}
