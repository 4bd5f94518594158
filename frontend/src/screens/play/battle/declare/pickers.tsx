import type { ComponentChildren } from "preact";
import type { Api, Force } from "../../../../api/types";
import { total } from "../../../../table/forces";
import { useTable } from "../../../../table/useTable";
import { UnitPicker } from "../../../../ui";
import "./pickers.css";

export interface PickProps {
  label: string;
  units: Api<"UnitType">[];
  force: Force;
  onChange: (force: Force) => void;
  most?: number;
  /** Under the caption: the power whose units they are. */
  whose?: string;
  /** Opposite the caption. */
  aside?: ComponentChildren;
  /** Between the caption and the units. */
  children?: ComponentChildren;
}

export function PickUnits(props: PickProps) {
  const { label, units, force, onChange, most = Infinity, whose, aside, children } = props;
  // Whatever is counted can be taken off again, even a unit from the calculator that this power lacks.
  const others = useTable().edition.units.filter(
    ({ id }) => force[id] && !units.some((unit) => unit.id === id),
  );
  return (
    <div class="stack tight">
      <div class="pick-head spread">
        <h2 class="eyebrow">
          {label} {whose && <span>{whose}</span>}
        </h2>
        {aside}
      </div>
      {children}
      <UnitPicker
        label={label}
        units={[...units, ...others]}
        counts={force}
        onChange={onChange}
        canAdd={(_, more) => total(force) + more <= most}
      />
    </div>
  );
}
