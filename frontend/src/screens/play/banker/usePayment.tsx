import type { FormDraft } from "../../../drafts";
import { NumberField, Segmented } from "../../../ui";

/** The fields for what the bank pays or takes, and the signed `ipcs` that they come to, or else 0. */
export function usePayment(
  draft: FormDraft,
  [pays, takes]: [string, string],
  before?: number,
  held?: number,
) {
  const [direction, setDirection] = draft.field("direction", Math.sign(before ?? 1));
  const [amount, setAmount] = draft.field("amount", before ? Math.abs(before) : null);
  const ipcs = amount !== null && Number.isInteger(amount) && amount > 0 ? direction * amount : 0;
  const ways = [
    { value: 1, label: pays },
    { value: -1, label: takes },
  ];
  const fields = (
    <>
      <Segmented label="Which way?" hideLabel options={ways} value={direction} onChange={setDirection} />
      <NumberField
        label="IPCs"
        min={1}
        hint={held === undefined ? undefined : ipcs ? `From ${held} to ${held + ipcs}` : `It has ${held}`}
        error={amount !== null && !ipcs ? "Enter a whole number above 0." : undefined}
        value={amount}
        onChange={setAmount}
      />
    </>
  );
  return { ipcs, fields };
}
