import { useState } from "preact/hooks";
import type { Api } from "../../../api/types";
import { counted } from "../../../table/names";
import { useEntry, useTable } from "../../../table/useTable";
import { Card, Chip, Notice, Sheet } from "../../../ui";
import { CaptureButton, Capturing, capturable, Holder } from "../turn/Capturing";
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
  const { state, canAct } = table;
  const entry = useEntry();
  const { busy } = entry;
  const [power, setPower] = useState(state.turn);
  const { controller = null, factory, damage } = position[land.id] ?? {};
  const waiting = unsent(table, "capture").some(({ territory }) => territory === land.id);
  const present = position === state.territories && state.phase !== "bid";
  const takeable = present && canAct && capturable(table, land) && (busy || !waiting);
  const target = { territory: land.id, power };
  const bar = takeable && <CaptureButton target={target} entry={entry} onDone={onClose} />;
  return (
    <Sheet title={land.name} power={takeable ? power : (controller ?? undefined)} bar={bar} onClose={onClose}>
      <Holder territory={land.id} controller={controller} />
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
      {takeable && (
        <Card title="If it is captured">
          <Capturing target={target} busy={busy} onChange={(changed) => setPower(changed.power)} />
        </Card>
      )}
    </Sheet>
  );
}
