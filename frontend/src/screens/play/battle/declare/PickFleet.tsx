import type { Api, Force } from "../../../../api/types";
import { spelled } from "../../../../table/describe";
import { merged } from "../../../../table/forces";
import { useTable } from "../../../../table/useTable";
import { dismissError, Fold, Folds, ForceLine, IconButton, Silhouette, toast } from "../../../../ui";
import { Damaged } from "../../../shared/battle/Damaged";
import { countWith, type Fleet } from "./draft";
import { loader, troopsAboard } from "./fleets";
import { type PickProps, PickUnits } from "./pickers";
import { roster } from "./roster";

interface FleetProps extends Pick<PickProps, "label" | "units" | "whose" | "aside" | "children"> {
  power: string;
  fleet: Fleet;
  onChange: (fleet: Fleet) => void;
  cargoLabel: string;
  /** Ask for the cargo even before there is a transport. */
  landing?: boolean;
}

/** Ships and planes, and then the troops aboard, which are shared out among the transports. */
export function PickFleet({ power, fleet, onChange, cargoLabel, landing, ...pick }: FleetProps) {
  const table = useTable();
  const { withTroops, withUnits, withLoads } = loader(table, power);
  const cargo = roster(table, power, "cargo");
  const transports = countWith(table, fleet.units, "transport");
  const loads = Array.from({ length: transports }, (_, at) => fleet.loads[at] ?? {});
  const attempt = (outcome: Fleet | string) => {
    if (typeof outcome === "string") return toast(outcome, { tone: "error" });
    dismissError();
    onChange(outcome);
  };
  const alike = merged(...loads.map((load) => ({ [spelled(table, load).replace(", ", " + ")]: 1 })));
  const summary = Object.entries(alike).map(([load, count]) => `${count} with ${load}`);
  return (
    <>
      <PickUnits {...pick} force={fleet.units} onChange={(units) => attempt(withUnits(fleet, units))} />
      <Damaged
        units={pick.units}
        force={fleet.units}
        damaged={fleet.damaged}
        onChange={(damaged) => onChange({ ...fleet, damaged })}
      />
      {(landing || transports > 0) && (
        <div class="stack tight">
          <PickUnits
            label={cargoLabel}
            units={cargo}
            force={troopsAboard(table, fleet)}
            onChange={(troops) => attempt(withTroops(fleet, troops))}
          />
          {transports > 0 && (
            <Folds>
              <Fold title="Loads" set={summary}>
                {loads.map((load, at) => (
                  <Load
                    key={at}
                    label={`Transport ${at + 1}`}
                    units={cargo}
                    load={load}
                    onChange={(changed) => attempt(withLoads(fleet, loads.with(at, changed), changed))}
                  />
                ))}
              </Fold>
            </Folds>
          )}
        </div>
      )}
    </>
  );
}

interface LoadProps {
  label: string;
  units: Api<"UnitType">[];
  load: Force;
  onChange: (load: Force) => void;
}

function Load({ label, units, load, onChange }: LoadProps) {
  return (
    <fieldset class="load stack tight" aria-label={label} data-repeats>
      <div class="spread">
        <span class="eyebrow">{label}</span>
        <ForceLine counts={load} units={units} empty="Empty" size={24} />
      </div>
      <div class="columns">
        {units.map(({ id, name }) => (
          <button
            key={id}
            type="button"
            class="button"
            data-variant="secondary"
            aria-label={`Load ${name}`}
            title={`Load ${name}`}
            onClick={() => onChange(merged(load, { [id]: 1 }))}
          >
            <Silhouette unit={id} size={26} tight />
          </button>
        ))}
        <IconButton icon="backspace" label="Unload" onClick={() => onChange({})} />
      </div>
    </fieldset>
  );
}
