import type { Api } from "../../../api/types";
import { type Table, useTable } from "../../../table/useTable";
import { Select } from "../../../ui";

export function PowerSelect({ value, onChange }: { value: string; onChange: (power: string) => void }) {
  const { state, powerName } = useTable();
  const options = Object.keys(state.powers).map((power) => ({ value: power, label: powerName(power) }));
  return <Select label="Power" {...{ options, value, onChange }} />;
}

/** Those of `units` that a power can have: one without money has only the kinds it starts with. */
export function fielded({ board, state }: Table, power: string, units: Api<"UnitType">[]) {
  if (state.powers[power]?.has_treasury) return units;
  return units.filter(({ id }) => board.territories.some((land) => land.units[power]?.[id]));
}
