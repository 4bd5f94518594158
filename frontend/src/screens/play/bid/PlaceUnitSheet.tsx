import { useState } from "preact/hooks";
import type { Api } from "../../../api/types";
import { useRequest } from "../../../api/useRequest";
import { capitalized, counted, search } from "../../../table/names";
import { useTable } from "../../../table/useTable";
import { Card, IconButton, Row, SearchField, Select, Sheet, Silhouette } from "../../../ui";
import { UnitButtons } from "../referee/UnitButtons";

interface Props {
  side: string[];
  prices: Record<string, number>;
  left: number;
  placed: Api<"BidUnits">[];
  onPlace: (group: Api<"BidUnits">) => void;
  onClose: () => void;
}

/** A power, a unit and a space. The service is asked whether the unit may go there. */
export function PlaceUnitSheet({ side, prices, left, placed, onPlace, onClose }: Props) {
  const { board, edition, state, powerName, preview } = useTable();
  const { run } = useRequest();
  const [power, setPower] = useState(placed.at(-1)?.power ?? side[0] ?? "");
  const [unit, setUnit] = useState<string | null>(null);
  const [typed, setTyped] = useState("");
  const affordable = edition.units.filter(({ id, factory }) => !factory && (prices[id] ?? 0) <= left);
  const price = ({ id }: Api<"UnitType">) => counted(prices[id] ?? 0, "IPC");
  const chosen = affordable.find(({ id }) => id === unit);

  const held = board.territories.filter(({ id }) => state.territories[id]?.controller === power);
  const near = board.sea_zones.filter(
    (zone) => power in zone.units || held.some((land) => land.adjacent.includes(zone.id)),
  );
  const likely = chosen?.domain === "sea" ? near : held;
  const spaces = typed ? search([...board.territories, ...board.sea_zones], typed) : likely;
  const place = (space: string, id: string) =>
    run(async () => {
      const group = { power, space, units: { [id]: 1 } };
      await preview({ type: "settle_bid", units: [...placed, group] });
      onPlace(group);
      onClose();
    });
  return (
    <Sheet title="Place a unit" tall power={power} onClose={onClose}>
      <Select
        label="Power"
        options={side.map((value) => ({ value, label: powerName(value) }))}
        value={power}
        onChange={setPower}
      />
      {!chosen && <UnitButtons units={affordable} caption={price} onPick={({ id }) => setUnit(id)} />}
      {chosen && (
        <>
          <Card>
            <Row
              art={<Silhouette unit={chosen.id} size={32} />}
              title={capitalized(chosen.name)}
              detail={price(chosen)}
              value={<IconButton icon="close" label="Choose another unit" onClick={() => setUnit(null)} />}
            />
          </Card>
          <SearchField label="Search all spaces" value={typed} onChange={setTyped} />
          <Card title="Where?">
            {spaces.map(({ id, name }) => (
              <Row key={id} title={name} onClick={() => place(id, chosen.id)} />
            ))}
            {spaces.length === 0 && <p class="muted">No space matches.</p>}
          </Card>
        </>
      )}
    </Sheet>
  );
}
