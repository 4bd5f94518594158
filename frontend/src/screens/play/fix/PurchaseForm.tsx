import type { Force } from "../../../api/types";
import { merged, total } from "../../../table/forces";
import { counted } from "../../../table/names";
import { useTable } from "../../../table/useTable";
import { Card, Resumed, Sheet, Stat, StepperRow, UnitPicker } from "../../../ui";
import { useFixDraft } from "./drafts";
import type { FormProps } from "./past";

/** A past turn's purchase, at the prices of that time. */
export function PurchaseForm({ turn, position: { ipcs, prices, damage }, was, onEnter, onClose }: FormProps) {
  const { edition, placeName } = useTable();
  const old = was?.type === "purchase" ? was : undefined;
  const draft = useFixDraft("purchase", [turn.id, old], damage);
  const [units, setUnits] = draft.field<Force>("units", old?.units ?? {});
  const [repairs, setRepairs] = draft.field<Force>(
    "repairs",
    merged(
      ...Object.entries(damage).map(([id, most]) => ({ [id]: Math.min(most, old?.repairs?.[id] ?? 0) })),
    ),
  );
  const cost = Object.entries(units).reduce((sum, [unit, count]) => sum + count * (prices[unit] ?? 0), 0);
  const choices = edition.units.map(({ id, name }) => ({
    id,
    name,
    caption: counted(prices[id] ?? 0, "IPC"),
  }));
  const bar = (
    <div class="money-left">
      <Stat label="Units cost" value={cost} unit={`of ${ipcs}`} tone={cost > ipcs ? "danger" : undefined} />
    </div>
  );
  const main = {
    text: "See what changes",
    disabled: total(units) + total(repairs) === 0,
    onClick: () => onEnter({ type: "purchase", units, repairs }),
  };
  return (
    <Sheet title="What was bought?" bar={bar} main={main} onClose={onClose}>
      <Resumed draft={draft} />
      <UnitPicker units={choices} counts={units} onChange={setUnits} />
      {total(damage) > 0 && (
        <Card title="Repairs">
          {Object.entries(damage).map(([territory, most]) => (
            <StepperRow
              key={territory}
              title={placeName(territory)}
              detail={`${most} damage`}
              label={`repairs in ${placeName(territory)}`}
              value={repairs[territory] ?? 0}
              max={most}
              onChange={(to) => setRepairs(merged({ ...repairs, [territory]: to }))}
            />
          ))}
        </Card>
      )}
    </Sheet>
  );
}
