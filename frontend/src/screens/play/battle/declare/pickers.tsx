import type { ComponentChildren } from "preact";
import type { Api, Force } from "../../../../api/types";
import { total } from "../../../../table/forces";
import { useTable } from "../../../../table/useTable";
import { ForceLine, IconButton, Silhouette, UnitPicker } from "../../../../ui";
import { Damaged } from "../../../shared/battle/Damaged";
import { countWith, type Fleet } from "./draft";
import { roster } from "./roster";
import "./pickers.css";

const UNITS_ABOARD = 2;

interface PickProps {
  label: string;
  units: Api<"UnitType">[];
  force: Force;
  onChange: (force: Force) => void;
  most?: number;
  /** Between the caption and the units. */
  children?: ComponentChildren;
}

export function PickUnits({ label, units, force, onChange, most = Infinity, children }: PickProps) {
  return (
    <div class="stack tight">
      <h2 class="eyebrow">{label}</h2>
      {children}
      <UnitPicker
        label={label}
        units={units}
        counts={force}
        onChange={onChange}
        canAdd={() => total(force) < most}
      />
    </div>
  );
}

interface FleetProps extends Pick<PickProps, "label" | "units" | "children"> {
  power: string;
  fleet: Fleet;
  onChange: (fleet: Fleet) => void;
}

/** Ships and planes, and then what each transport carries. */
export function PickFleet({ power, fleet, onChange, ...pick }: FleetProps) {
  const table = useTable();
  const loads = Array.from(
    { length: countWith(table, fleet.units, "transport") },
    (_, at) => fleet.loads[at] ?? {},
  );
  return (
    <>
      <PickUnits {...pick} force={fleet.units} onChange={(units) => onChange({ ...fleet, units })} />
      <Damaged
        units={pick.units}
        force={fleet.units}
        damaged={fleet.damaged}
        onChange={(damaged) => onChange({ ...fleet, damaged })}
      />
      {loads.map((load, at) => (
        <Load
          key={at}
          label={`Transport ${at + 1}`}
          units={roster(table, power, "cargo")}
          force={load}
          onChange={(changed) => onChange({ ...fleet, loads: loads.with(at, changed) })}
        />
      ))}
    </>
  );
}

function Load({ label, units, force, onChange }: PickProps) {
  return (
    <fieldset class="load stack tight tile" aria-label={label} data-repeats>
      <div class="spread">
        <span class="eyebrow">{label}</span>
        <ForceLine counts={force} units={units} empty="Empty" size={24} />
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
            disabled={total(force) >= UNITS_ABOARD}
            onClick={() => onChange({ ...force, [id]: (force[id] ?? 0) + 1 })}
          >
            <Silhouette unit={id} size={26} tight />
          </button>
        ))}
        <IconButton icon="backspace" label="Unload" disabled={!total(force)} onClick={() => onChange({})} />
      </div>
    </fieldset>
  );
}
