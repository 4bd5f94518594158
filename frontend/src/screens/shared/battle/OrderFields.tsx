/** The orders that a table's bulk combat and the calculator both take. */

import type { Api } from "../../../api/types";
import { capitalized, counted } from "../../../table/names";
import { Chip, Segmented, StepperRow, Switch } from "../../../ui";

export const AIMS = ["planes", "tanks", "infantry"] as const;
export const NO_RETREAT = {
  retreat_after_round: null,
  retreat_at_units: null,
  retreat_when_only_planes: false,
  retreat_when_best: false,
  retreat_below_chance: null,
  retreat_above_plane_risk: null,
};
export type Retreat = Pick<Api<"StandingOrders">, keyof typeof NO_RETREAT>;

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

const points = (chance: number) => Math.round(100 * chance);

export function retreats(orders: Retreat): string[] {
  const { retreat_after_round: round, retreat_at_units: units, retreat_when_only_planes: planes } = orders;
  const { retreat_below_chance: chance, retreat_above_plane_risk: risk } = orders;
  return [
    orders.retreat_when_best && "when that is best",
    round && `after battle round ${round}`,
    units && `at ${counted(units, "unit")} or fewer`,
    planes && "with only planes left",
    chance && `under ${points(chance)}% to win`,
    risk === 0 ? "when a plane is at risk" : risk && `over ${points(risk)}% to lose a plane`,
  ].filter((when) => typeof when === "string");
}

interface RetreatProps {
  orders: Retreat;
  change: (changes: Retreat) => void;
}

/** Any one rule is enough. `byOdds` is false at a table that has switched odds off. */
export function RetreatFields({ orders, change, byOdds = true }: RetreatProps & { byOdds?: boolean }) {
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
      {byOdds && (
        <Switch
          label="Retreat is best"
          detail="By the expected IPC swing, weighed after each battle round"
          checked={orders.retreat_when_best ?? false}
          onChange={(retreat_when_best) => change({ retreat_when_best })}
        />
      )}
      {limit("After battle round", "retreat_after_round", 100)}
      {limit("Units left", "retreat_at_units", 1000, "This many or fewer")}
      <Switch
        label="Only planes are left"
        checked={orders.retreat_when_only_planes ?? false}
        onChange={(retreat_when_only_planes) => change({ retreat_when_only_planes })}
      />
      {byOdds && <Chances {...{ orders, change }} />}
    </div>
  );
}

function Chances({ orders, change }: RetreatProps) {
  const chance = points(orders.retreat_below_chance ?? 0);
  const risk = orders.retreat_above_plane_risk ?? null;
  return (
    <>
      <StepperRow
        title="Chance to win"
        detail={chance ? `Under ${chance}%, if pressed to the end` : "Off"}
        value={chance}
        max={100}
        step={10}
        onChange={(value) => change({ retreat_below_chance: value / 100 || null })}
      />
      <Switch
        label="A plane is at risk"
        checked={risk !== null}
        onChange={(on) => change({ retreat_above_plane_risk: on ? 0 : null })}
      />
      {risk !== null && (
        <StepperRow
          title="Risk allowed"
          detail={risk ? `${points(risk)}% in the next battle round` : "None in the next battle round"}
          value={points(risk)}
          max={95}
          step={5}
          onChange={(value) => change({ retreat_above_plane_risk: value / 100 })}
        />
      )}
    </>
  );
}
