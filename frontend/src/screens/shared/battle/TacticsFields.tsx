import type { Api, Force } from "../../../api/types";
import { sum } from "../../../table/forces";
import { capitalized } from "../../../table/names";
import { Segmented, Select, StepperRow, Switch } from "../../../ui";

type Tactic = Api<"Tactic">;
type Strike = Partial<Api<"Kamikaze">>;
type Choice = number | string | Strike | null | undefined;
/** What is chosen, by each tactic's `field`. */
export type Tactics = Record<string, Choice>;

/** One stage of a battle, and the tactics that the attacker has left. */
export interface Scope {
  tactics: readonly Tactic[];
  units: readonly Api<"UnitType">[];
  attack: Force;
  /** The part of `attack` that lands from transports. */
  landing: Force;
  defenders: { power: string; name: string; units: Force }[];
}

function mostOf({ attack, landing }: Scope, { kind, most, units = [] }: Tactic): number {
  const count = (force: Force) => sum(units.map((id) => force[id] ?? 0));
  return Math.min(most ?? 1, kind === "landing" ? count(landing) : count(attack) ? Infinity : 0);
}

const planesOf = ({ units, attack }: Scope, tactic: Tactic) =>
  units.filter(({ id }) => attack[id] && tactic.units?.includes(id));

const targetsOf = ({ units, defenders }: Scope) =>
  defenders.flatMap(({ power, name, units: force }) =>
    units
      .filter(({ id }) => force[id])
      .map((unit) => ({
        value: `${power} ${unit.id}`,
        label: capitalized(unit.name) + (defenders.length > 1 ? ` of ${name}` : ""),
        aim: { target: unit.id, target_power: power },
      })),
  );

/** The tactics that these forces allow. */
export function openTactics(scope: Scope): Tactic[] {
  return scope.tactics.filter((tactic) =>
    tactic.kind === "defender"
      ? scope.defenders.length > 1
      : mostOf(scope, tactic) > 0 && (tactic.kind !== "strike" || targetsOf(scope).length > 0),
  );
}

function within(scope: Scope, tactic: Tactic, choice: Choice): Choice {
  if (typeof choice === "number") return Math.min(choice, mostOf(scope, tactic));
  if (typeof choice === "string") return scope.defenders.find(({ power }) => power === choice)?.power;
  const possible =
    planesOf(scope, tactic).some(({ id }) => id === choice?.plane) &&
    targetsOf(scope).some(({ value }) => value === `${choice?.target_power} ${choice?.target}`);
  return possible ? choice : undefined;
}

/** What was chosen, less whatever the forces no longer allow. */
export function allowed(scope: Scope, chosen: Tactics): Tactics {
  const kept = openTactics(scope).map((tactic) => [
    tactic.field,
    within(scope, tactic, chosen[tactic.field]),
  ]);
  return Object.fromEntries(kept.filter(([, choice]) => choice));
}

interface TacticsProps {
  scope: Scope;
  tactics: Tactics;
  onChange: (tactics: Tactics) => void;
}

export function TacticsFields({ scope, tactics, onChange }: TacticsProps) {
  const chosen = allowed(scope, tactics);
  return openTactics(scope).map((tactic) => {
    const { field, kind, title, detail } = tactic;
    const choice = chosen[field];
    const choose = (value: Choice) => onChange({ ...chosen, [field]: value });
    if (kind === "strike") {
      const strike = typeof choice === "object" ? choice : null;
      return <StrikeFields key={field} {...{ scope, tactic, strike, choose }} />;
    }
    if (kind === "defender") {
      const powers = scope.defenders.map(({ power, name }) => ({ value: power, label: name }));
      const options = [{ value: "", label: detail }, ...powers];
      return (
        <Select key={field} label={title} options={options} value={String(choice ?? "")} onChange={choose} />
      );
    }
    const max = mostOf(scope, tactic);
    return (
      <StepperRow key={field} {...{ title, detail, max }} value={Number(choice ?? 0)} onChange={choose} />
    );
  });
}

interface StrikeProps {
  scope: Scope;
  tactic: Tactic;
  strike: Strike | null;
  choose: (strike: Strike | null) => void;
}

function StrikeFields({ scope, tactic, strike, choose }: StrikeProps) {
  const [planes, targets] = [planesOf(scope, tactic), targetsOf(scope)];
  return (
    <>
      <Switch
        label={tactic.title}
        detail={tactic.detail}
        checked={strike !== null}
        onChange={(on) => choose(on ? { plane: planes[0]?.id, ...targets.at(-1)?.aim } : null)}
      />
      {strike && planes.length > 1 && (
        <Segmented
          label={`${tactic.title} plane`}
          options={planes.map(({ id, name }) => ({ value: id, label: capitalized(name) }))}
          value={strike.plane}
          onChange={(plane) => choose({ ...strike, plane })}
        />
      )}
      {strike && (
        <Select
          label={`${tactic.title} target`}
          options={targets}
          value={`${strike.target_power} ${strike.target}`}
          onChange={(picked) => choose({ ...strike, ...targets.find(({ value }) => value === picked)?.aim })}
        />
      )}
    </>
  );
}
