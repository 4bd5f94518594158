import { useTable } from "../../../table/useTable";
import { Card, choices, Segmented, StepperRow, UnitPicker } from "../../../ui";
import { carries, fliesHome, type MoveProps, manners } from "./move";

const PHASES = choices({ combat: "Combat move", noncombat: "Noncombat move" });
const MOST_FLOWN = 20;

export function How({ move, change }: MoveProps) {
  const ways = manners(useTable(), move);
  return (
    <>
      <Segmented
        label="Phase"
        hideLabel
        options={PHASES}
        value={move.phase}
        onChange={(phase) => change({ phase })}
      />
      {ways.length > 1 && (
        <Segmented
          label="How it goes"
          hideLabel
          options={ways}
          value={move.manner}
          onChange={(manner) => change({ manner })}
        />
      )}
      {fliesHome(move) && (
        <Card>
          <StepperRow
            title="Already flown"
            detail="Spaces, in the combat move"
            label="spaces flown"
            max={MOST_FLOWN}
            value={move.flown}
            onChange={(flown) => change({ flown })}
          />
        </Card>
      )}
    </>
  );
}

export function Load({ move, change }: MoveProps) {
  const { edition } = useTable();
  if (!carries(move)) return null;
  const passenger = move.manner === "transport" && { [move.unit.id]: move.load[move.unit.id] ?? 1 };
  return (
    <Card title="Aboard the transport">
      <UnitPicker
        units={edition.units.filter((unit) => unit.domain === "land" && !unit.factory)}
        counts={{ ...move.load, ...passenger }}
        onChange={(load) => change({ load })}
      />
    </Card>
  );
}
