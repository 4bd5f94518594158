import { useState } from "preact/hooks";
import type { Api } from "../../api/types";
import { Card, LogReasonField, Sheet } from "../../ui";
import { ReminderRow } from "./Checklist";
import type { Order } from "./useCampaign";
import { usePreview } from "./usePreview";

interface StillDueProps {
  order: Order;
  /** Of the button that enters it. */
  text: string;
  due: Api<"Reminder">[];
  busy: boolean;
  onEnter: (order: Order) => void;
  onClose: () => void;
}

/** Before a turn ends: each thing that is due can be done, carried forward, or waived with a reason. */
export function StillDue({ order, text, due, busy, onEnter, onClose }: StillDueProps) {
  const [reason, setReason] = useState("");
  const { done, refusal } = usePreview(order).data ?? {};
  // The service knows what a partner has waived already. Until it answers, the reminders tell.
  const waives = done || refusal ? !!refusal?.overridable : due.some(({ carried }) => !carried);
  const main = {
    text: waives ? "Waive and go on" : text,
    busy,
    disabled: waives && !reason.trim(),
    onClick: () => onEnter(waives ? { ...order, override: reason.trim() } : order),
  };
  const fate = ({ carried }: Api<"Reminder">) => (carried ? "Carried forward" : waives ? "Due" : "Waived");
  return (
    <Sheet title="Still due" onClose={onClose} main={main}>
      {due.length > 0 && (
        <Card>
          {due.map((reminder) => (
            <ReminderRow key={reminder.text} reminder={reminder} fate={fate(reminder)} onOpen={onClose} />
          ))}
        </Card>
      )}
      {waives && (
        <>
          <p class="muted small">Tap one to do it now, or give the log a reason for going on without.</p>
          <LogReasonField value={reason} onChange={setReason} />
        </>
      )}
    </Sheet>
  );
}
