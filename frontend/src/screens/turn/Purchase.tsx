import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Force } from "../../api/types";
import { counted } from "../../table/names";
import { useEntry, useTable } from "../../table/useTable";
import { Button, Card, ForceLine, Notice, Row, Sheet, Stat, Stepper, toast, UnitPicker } from "../../ui";
import { FATE, merged, only, total, waitingOf } from "./forces";

/** The units and repairs picked so far. */
export function useOrder() {
  const { state } = useTable();
  const [units, setUnits] = useState<Force>({});
  const [repairs, setRepairs] = useState<Force>({});
  const { spendable, points_repaired_per_ipc } = state.this_turn;
  const price = (unit: string) => state.powers[state.turn]?.prices[unit] ?? 0;
  const costs = [
    ...Object.entries(units).map(([unit, count]) => count * price(unit)),
    ...Object.values(repairs).map((points) => Math.ceil(points / points_repaired_per_ipc)),
  ];
  const cost = costs.reduce((sum, part) => sum + part, 0);
  const clear = () => {
    setUnits({});
    setRepairs({});
  };
  return { units, setUnits, repairs, setRepairs, price, cost, left: spendable - cost, clear };
}

type Order = ReturnType<typeof useOrder>;

export function Purchase({ order }: { order: Order }) {
  const table = useTable();
  const { edition, state } = table;
  const waiting = state.powers[state.turn]?.unplaced ?? {};
  const choices = edition.units.map(({ id, name }) => ({
    id,
    name,
    caption: counted(order.price(id), "IPC"),
  }));
  const placing = total(
    only(merged(order.units, waitingOf(table, state.turn).units), (unit) => !table.units.get(unit)?.factory),
  );
  const rooms = state.this_turn.factories.map(({ room }) => room ?? Infinity);
  const room = rooms.reduce((sum, part) => sum + part, 0);
  const repairing = total(order.repairs) > 0;
  return (
    <>
      <section class="purchase-units stack section" aria-label="Purchase">
        <div class="spread">
          <h2 class="eyebrow">Buy units</h2>
          <span class="muted small">
            {room === Infinity ? "No factory limit" : `Factory room: ${placing} of ${room}`}
            {repairing && ", before repairs"}
          </span>
        </div>
        <UnitPicker
          units={choices}
          counts={order.units}
          onChange={order.setUnits}
          canAdd={(unit) => order.price(unit) <= order.left}
        />
      </section>
      {placing > room + total(order.repairs) && (
        <Notice tone="warning" title="More than the factories can place">
          The rest: {FATE[edition.factories.unplaced].toLowerCase()}.
        </Notice>
      )}
      <Repairs order={order} />
      {total(waiting) > 0 && (
        <Card title={state.this_turn.purchased ? "Already waiting" : "Kept from earlier"}>
          <ForceLine counts={waiting} units={edition.units} />
        </Card>
      )}
    </>
  );
}

function Repairs({ order }: { order: Order }) {
  const { state, placeName } = useTable();
  const { factories, points_repaired_per_ipc: perIpc } = state.this_turn;
  const damaged = factories.filter(({ damage }) => damage > 0);
  if (damaged.length === 0) return null;
  return (
    <Card title="Repairs" aside={<span class="muted small">1 IPC repairs {perIpc}</span>}>
      {damaged.map(({ territory, damage, output }) => {
        const points = order.repairs[territory] ?? 0;
        const affordable = (Math.ceil(points / perIpc) + order.left) * perIpc;
        return (
          <Row
            key={territory}
            title={placeName(territory)}
            detail={`${damage} damage; places ${output} unrepaired`}
            value={
              <Stepper
                label={`repairs in ${placeName(territory)}`}
                value={points}
                max={Math.min(damage, affordable)}
                onChange={(to) => order.setRepairs(merged({ ...order.repairs, [territory]: to }))}
              />
            }
          />
        );
      })}
    </Card>
  );
}

function named({ units, cost }: Order): string {
  if (total(units)) return `Buy ${counted(total(units), "unit")} for ${cost}`;
  return cost ? `Repair for ${cost}` : "Buy nothing";
}

interface PurchaseBarProps {
  order: Order;
  onBought?: () => void;
  /** Shown in place of the money left. */
  children?: ComponentChildren;
}

/** The money left, and the button that pays. */
export function PurchaseBar({ order, onBought, children }: PurchaseBarProps) {
  const { enter, busy } = useEntry();
  const buy = async () => {
    const delivery = await enter({ type: "purchase", units: order.units, repairs: order.repairs });
    if (!delivery) return;
    order.clear();
    onBought?.();
    if (delivery.status === "done" && delivery.answer.warnings.length)
      toast(delivery.answer.warnings.join(" "));
  };
  return (
    <>
      {children || (
        <div class="money-left">
          <Stat label="Left" value={order.left} unit="IPCs" tone={order.left < 0 ? "danger" : undefined} />
        </div>
      )}
      <Button variant={order.cost ? "primary" : "secondary"} busy={busy} onClick={buy}>
        {named(order)}
      </Button>
    </>
  );
}

/** A late or further purchase. */
export function PurchaseSheet({ onClose }: { onClose: () => void }) {
  const order = useOrder();
  return (
    <Sheet title="Buy units" bar={<PurchaseBar order={order} onBought={onClose} />} onClose={onClose}>
      <Purchase order={order} />
    </Sheet>
  );
}
