import { useState } from "preact/hooks";
import type { Api, Force } from "../../../../api/types";
import { capitalized, counted } from "../../../../table/names";
import { useDraftEntry, useGameDraft } from "../../../../table/useGameDraft";
import { useTable } from "../../../../table/useTable";
import {
  Button,
  Card,
  Notice,
  Resumed,
  Row,
  Sheet,
  Silhouette,
  Stat,
  Stepper,
  toast,
  UnitPicker,
} from "../../../../ui";
import { merged, total } from "../../frame/waitingUnits";

interface BuyerProps {
  buyer: Api<"Buyer">;
  onClose: () => void;
}

/** One power's purchase, from what it may build now. A price that is not known is asked for on buying. */
export function BuySheet({ buyer: { power, spendable, on_sale, sites }, onClose }: BuyerProps) {
  const { units, powerName } = useTable();
  const draft = useGameDraft(`purchase.${power}`);
  const { enter, busy } = useDraftEntry(draft);
  const [order, setOrder] = draft.field<Force>("units", {});
  const chosen = on_sale.filter(({ unit }) => order[unit]);
  const cost = chosen.reduce((sum, { unit, price }) => sum + (order[unit] ?? 0) * (price ?? 0), 0);
  const priced = chosen.every(({ price }) => price !== null);
  const choices = on_sale.map(({ unit, price }) => ({
    id: unit,
    name: units.get(unit)?.name ?? unit,
    caption: price === null ? "? IPCs" : counted(price, "IPC"),
  }));
  const caps = on_sale.flatMap(({ unit, most }) =>
    most === null ? [] : `${units.get(unit)?.plural} ${most}`,
  );
  const canAdd = (unit: string) => {
    const { price, most } = on_sale.find((item) => item.unit === unit) ?? {};
    return (price ?? 1) <= spendable - cost && (order[unit] ?? 0) < (most ?? Infinity);
  };
  const buy = async () => {
    const delivery = await enter({ type: "purchase", units: order, power });
    if (delivery) onClose();
    if (delivery?.status === "done" && delivery.answer.warnings.length)
      toast(delivery.answer.warnings.join(" "));
  };
  const room = (kind: "infantry" | "factory") => sites.reduce((sum, site) => sum + (site[kind] ?? 0), 0);
  const bar = (
    <>
      <div class="money-left">
        <Stat label={priced ? "Left" : "At most"} value={spendable - cost} unit="IPCs" />
      </div>
      <Button variant="primary" disabled={total(order) === 0} busy={busy} onClick={buy}>
        Buy {counted(total(order), "unit")}
        {priced && cost > 0 && ` for ${cost}`}
      </Button>
    </>
  );
  return (
    <Sheet title={`Buy for ${powerName(power)}`} power={power} bar={bar} onClose={onClose}>
      <Resumed draft={draft} />
      {sites.every(({ infantry }) => infantry !== null) && (
        <p class="muted small">
          Room for {counted(room("factory"), "unit")} at factories, and {room("infantry")} more infantry.
        </p>
      )}
      <div class="purchase-units">
        <UnitPicker units={choices} counts={order} onChange={setOrder} canAdd={canAdd} />
      </div>
      {caps.length > 0 && <p class="muted small">Left under their caps: {caps.join(", ")}.</p>}
      {on_sale.some(({ price }) => price === null) && (
        <p class="muted small">A cost shown as ? is asked for when you buy.</p>
      )}
    </Sheet>
  );
}

function roomIn({ infantry, factory }: Api<"BuildSite">): string {
  if (infantry === null) return "Its value will be asked for";
  const parts = [infantry && `${infantry} infantry`, factory && `${factory} at the factory`].filter(Boolean);
  return parts.length ? `Room for ${parts.join(", and ")}` : "Occupied: room for one partisan";
}

/** Placing by hand, one territory at a time. The end of the turn places the rest. */
export function PlaceSheet({ buyer: { power, sites }, onClose }: BuyerProps) {
  const { state, units, placeName, powerName } = useTable();
  const [site, setSite] = useState<Api<"BuildSite">>();
  const waiting = state.powers[power]?.unplaced ?? {};
  const draft = useGameDraft(site ? `placement.${power}.${site.territory}` : null, waiting);
  const { enter, busy } = useDraftEntry(draft);
  const [force, setForce] = draft.field<Force>("units", {});
  if (!site) {
    return (
      <Sheet title={`Where does ${powerName(power)} place?`} power={power} tall onClose={onClose}>
        {sites.length === 0 && <Notice tone="warning">No territory has room this turn.</Notice>}
        <Card>
          {sites.map((each) => (
            <Row
              key={each.territory}
              title={placeName(each.territory)}
              detail={roomIn(each)}
              onClick={() => setSite(each)}
            />
          ))}
        </Card>
      </Sheet>
    );
  }
  const back = () => setSite(undefined);
  const place = async () => {
    if (!(await enter({ type: "mobilize", power, placements: { [site.territory]: force } }))) return;
    if (total(force) === total(waiting)) onClose();
    else back();
  };
  const bar = (
    <>
      <Button onClick={back}>Back</Button>
      <Button variant="primary" disabled={total(force) === 0} busy={busy} onClick={place}>
        Place {counted(total(force), "unit")}
      </Button>
    </>
  );
  return (
    <Sheet title={placeName(site.territory)} power={power} bar={bar} onClose={onClose}>
      <p class="muted small">{roomIn(site)}</p>
      <Card>
        {Object.entries(waiting).map(([unit, count]) => (
          <Row
            key={unit}
            title={capitalized(units.get(unit)?.name ?? unit)}
            art={<Silhouette unit={unit} size={32} />}
            value={
              <Stepper
                label={units.get(unit)?.name ?? unit}
                value={force[unit] ?? 0}
                max={count}
                onChange={(to) => setForce(merged({ ...force, [unit]: to }))}
              />
            }
          />
        ))}
      </Card>
    </Sheet>
  );
}
