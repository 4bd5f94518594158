import type { Force } from "../../../api/types";
import { capitalized, counted } from "../../../table/names";
import { useDraftEntry, useGameDraft } from "../../../table/useGameDraft";
import { useEntry, useTable } from "../../../table/useTable";
import { Button, Card, ForceLine, Notice, Resumed, Row, Sheet, Silhouette, Stepper } from "../../../ui";
import { TerritoryList } from "../frame/TerritoryList";
import { FATE, merged, total, waitingOf, without } from "../frame/waitingUnits";

type Placements = Record<string, Force>;

interface SheetProps {
  power: string;
  onClose: () => void;
}

/** Placements being drawn up for a power's waiting units. */
function usePlacing({ power, onClose }: SheetProps, suggested: Placements) {
  const table = useTable();
  const waiting = waitingOf(table, power).units;
  const draft = useGameDraft(`placement.${power}`, waiting);
  const { enter, busy } = useDraftEntry(draft);
  const [placements, setPlacements] = draft.field("placements", suggested);
  const chosen = merged(...Object.values(placements));
  const left = without(waiting, chosen);
  const stepper = (territory: string, unit: string, room = Infinity) => {
    const here = placements[territory] ?? {};
    const count = here[unit] ?? 0;
    return (
      <Stepper
        label={`${table.units.get(unit)?.name} in ${table.placeName(territory)}`}
        value={count}
        max={count + Math.min(left[unit] ?? 0, room - total(here))}
        onChange={(to) => setPlacements({ ...placements, [territory]: merged({ ...here, [unit]: to }) })}
      />
    );
  };
  const place = async () => (await enter({ type: "mobilize", placements, power })) && onClose();
  const bar = (
    <Button variant="primary" busy={busy} onClick={place}>
      Place {total(chosen) ? counted(total(chosen), "unit") : "nothing"}
    </Button>
  );
  return { draft, placements, waiting, left, stepper, bar };
}

function Leftover({ left }: { left: Force }) {
  const { edition } = useTable();
  const fate = edition.factories.unplaced;
  return (
    <Row
      title="Not placed"
      detail={fate === "refunded" ? "Placed where there is room, or else refunded" : FATE[fate]}
      value={<ForceLine counts={left} units={edition.units} empty="None" />}
    />
  );
}

/** Placing by hand, starting from what the end of the turn would do. */
export function MobilizeSheet(props: SheetProps) {
  const { state, units, placeName } = useTable();
  const { factories, placed_at_end_of_turn } = state.this_turn;
  const { draft, placements, waiting, left, stepper, bar } = usePlacing(props, placed_at_end_of_turn);
  return (
    <Sheet title="Place units" bar={bar} onClose={props.onClose}>
      <Resumed draft={draft} />
      <Leftover left={left} />
      {factories.length === 0 && <Notice tone="warning">No factory can produce this turn.</Notice>}
      {factories.map(({ territory, room, coastal }) => {
        const limit = room === null ? "No limit" : `${total(placements[territory] ?? {})} of ${room}`;
        return (
          <Card key={territory} title={placeName(territory)} aside={<b>{limit}</b>}>
            {Object.keys(waiting)
              .filter((unit) => room !== 0 && (coastal || units.get(unit)?.domain !== "sea"))
              .map((unit) => (
                <Row
                  key={unit}
                  title={capitalized(units.get(unit)?.name ?? unit)}
                  art={<Silhouette unit={unit} size={32} />}
                  value={stepper(territory, unit, room ?? Infinity)}
                />
              ))}
          </Card>
        );
      })}
    </Sheet>
  );
}

/** Placing the units that a power without factories raises. */
export function MilitiaSheet(props: SheetProps) {
  const { board, state, edition, powerName } = useTable();
  const { draft, left, stepper, bar } = usePlacing(props, {});
  const { militia } = edition;
  if (!militia) return null;
  const held = board.territories.filter(({ id }) => state.territories[id]?.controller === props.power);
  return (
    <Sheet
      title={`Place for ${powerName(props.power)}`}
      power={props.power}
      bar={bar}
      onClose={props.onClose}
    >
      <Resumed draft={draft} />
      <Notice>Not in a territory that already holds {militia.stack_limit} or more units.</Notice>
      <Leftover left={left} />
      <Card>
        {held.map(({ id, name }) => (
          <Row key={id} title={name} value={stepper(id, militia.unit)} />
        ))}
      </Card>
    </Sheet>
  );
}

/** Where a bought factory may stand. A tap builds it. */
export function FactorySites({ onBuilt }: { onBuilt?: () => void }) {
  const table = useTable();
  const { state, territories } = table;
  const { enter } = useEntry();
  const [unit = ""] = Object.keys(waitingOf(table, state.turn).factories);
  const build = async (site: string) =>
    (await enter({ type: "mobilize", placements: { [site]: { [unit]: 1 } } })) && onBuilt?.();
  const sites = state.this_turn.factory_sites.flatMap((id) => territories.get(id) ?? []);
  return <TerritoryList lands={sites} onPick={({ id }) => build(id)} />;
}

export function FactorySheet({ onClose }: { onClose: () => void }) {
  return (
    <Sheet title="Where does the new factory go?" onClose={onClose}>
      <FactorySites onBuilt={onClose} />
    </Sheet>
  );
}
