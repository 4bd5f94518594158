import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Force } from "../../../api/types";
import { spelled } from "../../../table/describe";
import { counted } from "../../../table/names";
import { useDraftEntry, useGameDraft } from "../../../table/useGameDraft";
import { useTable } from "../../../table/useTable";
import {
  Button,
  Card,
  ForceLine,
  Icon,
  Notice,
  Row,
  Sheet,
  Stat,
  Stepper,
  toast,
  UnitPicker,
} from "../../../ui";
import { draftOf, keepDraft, useLastPurchase } from "../frame/purchases";
import { FATE, merged, only, total, waitingOf } from "../frame/waitingUnits";

/** The units and repairs picked so far. The units are the power's draft, which this phone keeps. */
export function useOrder(power: string) {
  const table = useTable();
  const { state } = table;
  const [drafted] = useState(() => draftOf(table, power));
  const [units, pick] = useState(drafted);
  const { points_repaired_per_ipc, factories } = state.this_turn;
  const damage = factories.map(({ territory, damage }) => [territory, damage]);
  const mending = useGameDraft(power === state.turn ? "repairs" : null, damage);
  const [repairs, setRepairs] = mending.field<Force>("points", {});
  const spendable = power === state.turn ? state.this_turn.spendable : (state.powers[power]?.ipcs ?? 0);
  const price = (unit: string) => state.powers[power]?.prices[unit] ?? 0;
  const setUnits = (picked: Force) => {
    keepDraft(table, power, picked);
    pick(picked);
  };
  const costs = [
    ...Object.entries(units).map(([unit, count]) => count * price(unit)),
    ...Object.values(repairs).map((points) => Math.ceil(points / points_repaired_per_ipc)),
  ];
  const cost = costs.reduce((sum, part) => sum + part, 0);
  const clear = () => {
    setUnits({});
    mending.reset();
  };
  const draft = {
    forget() {
      keepDraft(table, power, {});
      mending.forget();
    },
    save() {
      keepDraft(table, power, units);
      mending.save();
    },
  };
  const isDraft = units === drafted && total(units) > 0;
  return {
    power,
    draft,
    isDraft,
    units,
    setUnits,
    repairs,
    setRepairs,
    price,
    cost,
    left: spendable - cost,
    clear,
  };
}

type Order = ReturnType<typeof useOrder>;

export function UnitChoices({ order }: { order: Order }) {
  const { edition } = useTable();
  const choices = edition.units.map(({ id, name }) => ({
    id,
    name,
    caption: counted(order.price(id), "IPC"),
  }));
  return (
    <div class="purchase-units">
      <UnitPicker
        units={choices}
        counts={order.units}
        onChange={order.setUnits}
        canAdd={(unit) => order.price(unit) <= order.left}
      />
    </div>
  );
}

/** Fills the order with the power's last purchase. */
export function RepeatLast({ order }: { order: Order }) {
  const table = useTable();
  const last = useLastPurchase(order.power);
  if (total(last) === 0) return null;
  return (
    <Card>
      <Row
        title="Repeat the last purchase"
        detail={spelled(table, last)}
        art={<Icon name="undo" />}
        onClick={() => order.setUnits(last)}
      />
    </Card>
  );
}

export function MoneyLeft({ order }: { order: Order }) {
  return (
    <div class="money-left">
      <Stat label="Left" value={order.left} unit="IPCs" tone={order.left < 0 ? "danger" : undefined} />
    </div>
  );
}

export function Purchase({ order }: { order: Order }) {
  const table = useTable();
  const { edition, state } = table;
  const waiting = state.powers[state.turn]?.unplaced ?? {};
  const placing = total(
    only(merged(order.units, waitingOf(table, state.turn).units), (unit) => !table.units.get(unit)?.factory),
  );
  const rooms = state.this_turn.factories.map(({ room }) => room ?? Infinity);
  const room = rooms.reduce((sum, part) => sum + part, 0);
  const repairing = total(order.repairs) > 0;
  return (
    <>
      <RepeatLast order={order} />
      <section class="stack section" aria-label="Purchase">
        <div class="spread">
          <h2 class="eyebrow">{order.isDraft ? "Your draft" : "Buy units"}</h2>
          <span class="muted small">
            {room === Infinity ? "No factory limit" : `${placing} of ${room} factory places`}
            {repairing && ", before repairs"}
          </span>
        </div>
        <UnitChoices order={order} />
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
  const { enter, busy } = useDraftEntry(order.draft);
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
      {children || <MoneyLeft order={order} />}
      <Button variant={order.cost ? "primary" : "secondary"} busy={busy} onClick={buy}>
        {named(order)}
      </Button>
    </>
  );
}

/** A late or further purchase. */
export function PurchaseSheet({ onClose }: { onClose: () => void }) {
  const order = useOrder(useTable().state.turn);
  return (
    <Sheet title="Buy units" bar={<PurchaseBar order={order} onBought={onClose} />} onClose={onClose}>
      <Purchase order={order} />
    </Sheet>
  );
}
