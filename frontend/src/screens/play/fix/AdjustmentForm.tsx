import { useTable } from "../../../table/useTable";
import { Button, NumberField, Resumed, Segmented, Select, Sheet, TextField } from "../../../ui";
import { useFixDraft } from "./drafts";
import type { FormProps } from "./past";

const DIRECTIONS = [
  { value: 1, label: "Bank paid" },
  { value: -1, label: "Bank took" },
];

/** The banker's change to a treasury, in a past turn. */
export function AdjustmentForm({ turn, was, onEnter, onClose }: FormProps) {
  const { state, powerName } = useTable();
  const old = was?.type === "adjust" ? was : undefined;
  const draft = useFixDraft("adjust", [turn.id, old]);
  const [power, setPower] = draft.field("power", old?.power ?? turn.power);
  const [direction, setDirection] = draft.field("direction", Math.sign(old?.ipcs ?? 1));
  const [amount, setAmount] = draft.field("amount", old ? Math.abs(old.ipcs) : null);
  const [reason, setReason] = draft.field("reason", old?.reason ?? "");
  const ipcs = amount !== null && Number.isInteger(amount) && amount > 0 ? direction * amount : 0;
  const treasuries = Object.keys(state.powers).filter((id) => state.powers[id]?.has_treasury);
  const bar = (
    <Button
      variant="primary"
      disabled={!ipcs || !reason.trim()}
      onClick={() => onEnter({ type: "adjust", power, ipcs, reason: reason.trim() })}
    >
      See what changes
    </Button>
  );
  return (
    <Sheet title="What did the bank do?" bar={bar} onClose={onClose}>
      <Resumed draft={draft} />
      <Select
        label="Treasury"
        options={treasuries.map((id) => ({ value: id, label: powerName(id) }))}
        value={power}
        onChange={setPower}
      />
      <Segmented
        label="Which way?"
        hideLabel
        options={DIRECTIONS}
        value={direction}
        onChange={setDirection}
      />
      <NumberField
        label="IPCs"
        min={1}
        error={amount !== null && !ipcs ? "Enter a whole number above 0." : undefined}
        value={amount}
        onChange={setAmount}
      />
      <TextField label="Reason" hint="Required." value={reason} onChange={setReason} maxLength={200} />
    </Sheet>
  );
}
