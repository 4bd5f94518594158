/** The orders that a table's bulk combat and the calculator both take. */

import type { Api } from "../../../api/types";
import { capitalized, counted } from "../../../table/names";
import { Chip, Segmented, StepperRow, Switch } from "../../../ui";

export const AIMS = ["planes", "tanks", "infantry"] as const;
export type Retreat = Pick<
  Api<"StandingOrders">,
  "retreat_after_round" | "retreat_at_units" | "retreat_when_only_planes"
>;

interface ChipsProps {
  choices: readonly { id: string; name: string }[];
  value: readonly string[];
  onChange: (chosen: string[]) => void;
  /** Show the order in which they were tapped. */
  numbered?: boolean;
}

export function Chips({ choices, value, onChange, numbered }: ChipsProps) {
  const chosen = value.filter((id) => choices.some((choice) => choice.id === id));
  const toggle = (id: string) =>
    onChange(chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id]);
  return choices.map(({ id, name }) => (
    <Chip key={id} selected={chosen.includes(id)} onClick={() => toggle(id)}>
      {numbered && chosen.includes(id) && `${chosen.indexOf(id) + 1}. `}
      {capitalized(name)}
    </Chip>
  ));
}

interface AimProps {
  label: string;
  rockets: unknown;
  value?: string | null;
  onChange: (aim: (typeof AIMS)[number]) => void;
}

/** Only a gun with `rockets` fires at infantry. */
export function AimField({ label, rockets, value, onChange }: AimProps) {
  const aims = AIMS.filter((aim) => aim !== "infantry" || rockets);
  const options = aims.map((aim) => ({ value: aim, label: capitalized(aim) }));
  return <Segmented {...{ label, options, onChange }} value={aims.find((aim) => aim === value)} />;
}

export function retreats(orders: Retreat): string[] {
  const { retreat_after_round: round, retreat_at_units: units, retreat_when_only_planes: planes } = orders;
  return [
    round && `after round ${round}`,
    units && `at ${counted(units, "unit")} or fewer`,
    planes && "with only planes left",
  ].filter((when) => typeof when === "string");
}

export function RetreatFields({ orders, change }: { orders: Retreat; change: (changes: Retreat) => void }) {
  const limit = (
    title: string,
    field: "retreat_after_round" | "retreat_at_units",
    max: number,
    detail = "",
  ) => (
    <StepperRow
      {...{ title, max }}
      detail={orders[field] ? detail : "Off"}
      value={orders[field] ?? 0}
      onChange={(value) => change({ [field]: value || null })}
    />
  );
  return (
    <div>
      {limit("After round", "retreat_after_round", 100)}
      {limit("Units left", "retreat_at_units", 1000, "This many or fewer")}
      <Switch
        label="Only planes are left"
        checked={orders.retreat_when_only_planes ?? false}
        onChange={(retreat_when_only_planes) => change({ retreat_when_only_planes })}
      />
    </div>
  );
}
