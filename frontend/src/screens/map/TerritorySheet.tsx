import { useState } from "preact/hooks";
import { messageOf, Refused } from "../../api/client";
import type { Api } from "../../api/types";
import { useFetched } from "../../api/useFetched";
import { counted } from "../../table/names";
import { useEntry, useTable } from "../../table/useTable";
import { Button, Card, Chip, Notice, Roundel, Segmented, Sheet } from "../../ui";
import { Told } from "../game/Told";
import { unsent } from "../turn/unsent";
import type { Position } from "./layout";

interface TerritorySheetProps {
  land: Api<"Territory">;
  position: Position;
  onClose: () => void;
}

/** A territory as the map shows it. In the present, the power on turn can take it from here. */
export function TerritorySheet({ land, position, onClose }: TerritorySheetProps) {
  const table = useTable();
  const { state, edition, powers, canAct, allied, href, powerName } = table;
  const { enter, busy } = useEntry();
  const [power, setPower] = useState(state.turn);
  const { controller = null, factory, damage } = position[land.id] ?? {};
  const waiting = unsent(table, "capture").some(({ territory }) => territory === land.id);
  const open = controller
    ? !allied(state.turn, controller)
    : edition.neutral_fee !== null && !land.impassable;
  const takeable =
    open && canAct && position === state.territories && state.phase !== "bid" && (busy || !waiting);
  const able = state.this_turn.acting.filter((id) => powers.get(id)?.may_enter?.includes(land.id) ?? true);
  const action = { type: "capture", territory: land.id, power } as const;
  const battle = state.battles.find(({ site }) => site.territory === land.id)?.site.id;
  const bar = takeable && (
    <>
      {controller && (
        <Button
          icon="swords"
          href={href(battle ? `/battle/${battle}` : `/battle?territory=${land.id}&power=${power}`)}
        >
          Fight
        </Button>
      )}
      <Button
        variant="primary"
        icon="flag"
        busy={busy}
        onClick={async () => (await enter(action)) && onClose()}
      >
        Capture
      </Button>
    </>
  );
  return (
    <Sheet title={land.name} power={takeable ? power : (controller ?? undefined)} bar={bar} onClose={onClose}>
      <div class="cluster">
        {controller && <Roundel power={controller} size={28} />}
        <b>{controller ? `Held by ${powerName(controller)}` : land.impassable ? "Impassable" : "Neutral"}</b>
      </div>
      <div class="cluster">
        {!land.unknown?.includes("ipc") && <Chip icon="coins">{counted(land.ipc, "IPC")}</Chip>}
        {land.capital_of && <Chip icon="capital">Capital</Chip>}
        {land.victory_city && <Chip icon="star">{land.victory_city}</Chip>}
        {factory && (
          <Chip icon="factory" tone={damage ? "danger" : undefined}>
            {damage ? `Factory, ${damage} damage` : "Factory"}
          </Chip>
        )}
      </div>
      {waiting && !busy && <Notice>Its capture is kept on this phone, and not yet sent.</Notice>}
      {takeable && able.length > 1 && (
        <Segmented
          label="Taken by"
          options={able.map((id) => ({ value: id, label: powerName(id) }))}
          value={power}
          onChange={setPower}
        />
      )}
      {takeable && (
        <Card title="If it is captured">
          <Consequences action={action} />
        </Card>
      )}
    </Sheet>
  );
}

function Consequences({ action }: { action: Api<"Capture"> }) {
  const { game, preview } = useTable();
  const { data, error } = useFetched(() => preview(action), [action.power, game.version]);
  if (error instanceof Refused) return <Notice tone="warning">{messageOf(error)}</Notice>;
  if (error) return <Notice>No preview without the wifi. You can still mark it.</Notice>;
  return <Told lines={data?.lines ?? ["Working out what changes…"]} warnings={data?.warnings} />;
}
