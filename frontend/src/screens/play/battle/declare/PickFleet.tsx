import type { Api, Force } from "../../../../api/types";
import { spelled } from "../../../../table/describe";
import { merged, total } from "../../../../table/forces";
import { useTable } from "../../../../table/useTable";
import {
  dismissError,
  Fold,
  Folds,
  ForceLine,
  IconButton,
  Silhouette,
  toast,
  UnitPicker,
} from "../../../../ui";
import { Damaged } from "../../../shared/battle/Damaged";
import { countWith, type Fleet } from "./draft";
import { loader, troopsAboard } from "./fleets";
import { type PickProps, PickUnits } from "./pickers";
import { roster } from "./roster";

interface FleetProps extends Pick<PickProps, "label" | "units" | "whose" | "aside" | "children"> {
  power: string;
  fleet: Fleet;
  onChange: (fleet: Fleet) => void;
  /** The cargo is the point of the battle, so it is asked for even before there is a transport. */
  landing?: boolean;
}

/** Ships and planes, and then the troops aboard, which are shared out among the transports. */
export function PickFleet({ power, fleet, onChange, landing, ...pick }: FleetProps) {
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
  const troops = troopsAboard(table, fleet);
  const carry = (force: Force) => attempt(withTroops(fleet, force));
  const inWords = (load: Force) => (total(load) ? spelled(table, load).replace(", ", " + ") : "empty");
  const alike = Object.entries(merged(...loads.map((load) => ({ [inWords(load)]: 1 }))));
  return (
    <>
      <PickUnits {...pick} force={fleet.units} onChange={(units) => attempt(withUnits(fleet, units))} />
      <Damaged
        units={pick.units}
        force={fleet.units}
        damaged={fleet.damaged}
        onChange={(damaged) => onChange({ ...fleet, damaged })}
      />
      {landing && <PickUnits label="Troops to land" units={cargo} force={troops} onChange={carry} />}
      {transports > 0 && (
        <Folds>
          {!landing && (
            <Fold title="Cargo" set={[total(troops) ? spelled(table, troops) : "none"]}>
              <UnitPicker label="Troops aboard" units={cargo} counts={troops} onChange={carry} />
            </Fold>
          )}
          {(landing || transports > 1) && (
            <Fold
              title="Loads"
              set={alike.map(([load, count]) => (count > 1 ? `${load} (×${count})` : load))}
            >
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
          )}
        </Folds>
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
