import { useState } from "preact/hooks";
import { spelled } from "../../../table/describe";
import { total } from "../../../table/forces";
import { plainBuyer } from "../../../table/forecast/buyers";
import { useTable } from "../../../table/useTable";
import { Card, Row, Select, Sheet } from "../../../ui";
import { draftOf } from "../frame/purchases";
import { MoneyLeft, RepeatLast, UnitChoices, useOrder } from "./Purchase";

/** A purchase for a coming turn: for this seat's powers, or on a phone without a seat for any. */
export function Draft() {
  const table = useTable();
  const { turnOrder, state, myPowers, powerName } = table;
  const [drafting, setDrafting] = useState<string>();
  const order = turnOrder.map(([power = ""]) => power);
  const now = order.indexOf(state.turn);
  const powers = [...order.slice(now + 1), ...order.slice(0, now)].filter(
    (power) => myPowers.length === 0 || myPowers.includes(power),
  );
  const [next] = powers;
  // In other editions, only the service knows what will be on sale.
  if (!next || !state.briefing.forecast) return null;
  const draft = draftOf(table, next);
  return (
    <>
      <Card power={next}>
        <Row
          title={total(draft) ? `Draft for ${powerName(next)}` : `Draft a purchase for ${powerName(next)}`}
          detail={total(draft) ? spelled(table, draft) : "Only this phone sees it"}
          icon="edit"
          onClick={() => setDrafting(next)}
        />
      </Card>
      {drafting && <DraftSheet key={drafting} power={drafting} powers={powers} onChange={setDrafting} />}
    </>
  );
}

interface DraftSheetProps {
  power: string;
  powers: string[];
  onChange: (power: string | undefined) => void;
}

function DraftSheet({ power, powers, onChange }: DraftSheetProps) {
  const table = useTable();
  const { state, powerName } = table;
  const order = useOrder(plainBuyer(table, state, power));
  const close = () => onChange(undefined);
  const bar = <MoneyLeft order={order} />;
  const main = { text: "Keep the draft", onClick: close };
  return (
    <Sheet title={`Draft for ${powerName(power)}`} power={power} bar={bar} main={main} onClose={close} tall>
      {powers.length > 1 && (
        <Select
          label="Power"
          hideLabel
          options={powers.map((id) => ({ value: id, label: powerName(id) }))}
          value={power}
          onChange={onChange}
        />
      )}
      <RepeatLast order={order} />
      <UnitChoices order={order} />
      <p class="muted small">
        Nothing is paid yet. The draft is waiting when {powerName(power)}'s turn comes.
      </p>
    </Sheet>
  );
}
