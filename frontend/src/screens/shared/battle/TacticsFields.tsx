import type { Api, Force } from "../../../api/types";
import { capitalized } from "../../../table/names";
import { Row, Segmented, Select, Stepper, Switch } from "../../../ui";
import { sum } from "./sides";
import { isInfantry } from "./units";

type Unit = Api<"UnitType">;
export type Tactics = Partial<Api<"Tactics">>;

/** One stage of a battle, and how many of each tactic the attacker has left. */
export interface Scope {
  doctrine: Api<"Doctrine">;
  units: readonly Unit[];
  left: { banzai: number; kamikaze: number; marines: number };
  attack: Force;
  /** The part of `attack` that lands from transports. */
  landing: Force;
  defenders: { power: string; name: string; units: Force }[];
}

/** What the attacker may choose from. */
export function openTo({ doctrine, units, left, attack, landing, defenders }: Scope) {
  const count = (force: Force, wanted: (unit: Unit) => boolean) =>
    sum(units.filter(wanted).map(({ id }) => force[id] ?? 0));
  const plain = (unit: Unit) => isInfantry(unit) && unit.attack < (doctrine.marines?.hits_on ?? 0);
  const targets = defenders.flatMap(({ power, name, units: force }) =>
    units
      .filter(({ id, factory }) => force[id] && !factory)
      .map((unit) => ({
        value: `${power} ${unit.id}`,
        label: capitalized(unit.name) + (defenders.length > 1 ? ` of ${name}` : ""),
        aim: { target: unit.id, target_power: power },
      })),
  );
  const dives = left.kamikaze > 0 && targets.length > 0;
  return {
    banzai: count(attack, isInfantry) ? left.banzai : 0,
    marines: Math.min(left.marines, count(landing, plain)),
    planes: units.filter(({ id, domain }) => dives && domain === "air" && attack[id]),
    targets,
    losers: doctrine.attacker_picks_loser && defenders.length > 1 ? defenders : [],
  };
}

export function hasTactics(scope: Scope): boolean {
  const { banzai, marines, planes, losers } = openTo(scope);
  return banzai + marines + planes.length + losers.length > 0;
}

/** What was chosen, less whatever the forces no longer allow. */
export function allowed(scope: Scope, { banzai = 0, marines = 0, kamikaze, first_to_lose }: Tactics) {
  const open = openTo(scope);
  const dives =
    open.planes.some(({ id }) => id === kamikaze?.plane) &&
    open.targets.some(({ value }) => value === `${kamikaze?.target_power} ${kamikaze?.target}`);
  return {
    banzai: Math.min(banzai, open.banzai),
    marines: Math.min(marines, open.marines),
    kamikaze: dives && kamikaze ? kamikaze : null,
    first_to_lose: open.losers.find(({ power }) => power === first_to_lose)?.power ?? null,
  };
}

interface TacticsProps {
  scope: Scope;
  tactics: Tactics;
  onChange: (tactics: Tactics) => void;
}

export function TacticsFields({ scope, tactics, onChange }: TacticsProps) {
  const { doctrine } = scope;
  const open = openTo(scope);
  const chosen = allowed(scope, tactics);
  const change = (changes: Tactics) => onChange({ ...chosen, ...changes });
  const counter = (name: "banzai" | "marines", title: string, detail: string) =>
    open[name] > 0 && (
      <Row
        title={title}
        detail={detail}
        value={
          <Stepper
            label={title.toLowerCase()}
            value={chosen[name]}
            max={open[name]}
            onChange={(count) => change({ [name]: count })}
          />
        }
      />
    );
  const [plane, target, { kamikaze }] = [open.planes[0], open.targets.at(-1), chosen];
  return (
    <>
      {counter("banzai", "Banzai rounds", `Infantry attack on ${doctrine.banzai?.hits_on}. No retreat`)}
      {counter("marines", "Marines", `Landing infantry attack on ${doctrine.marines?.hits_on}`)}
      {plane && target && (
        <Switch
          label="Kamikaze"
          detail={`One plane hits its target on ${doctrine.kamikaze?.hits_on} or less, and is lost`}
          checked={kamikaze !== null}
          onChange={(on) => change({ kamikaze: on ? { plane: plane.id, ...target.aim } : null })}
        />
      )}
      {kamikaze && open.planes.length > 1 && (
        <Segmented
          label="Kamikaze plane"
          options={open.planes.map(({ id, name }) => ({ value: id, label: capitalized(name) }))}
          value={kamikaze.plane}
          onChange={(id) => change({ kamikaze: { ...kamikaze, plane: id } })}
        />
      )}
      {kamikaze && (
        <Select
          label="Kamikaze target"
          options={open.targets}
          value={`${kamikaze.target_power} ${kamikaze.target}`}
          onChange={(picked) =>
            change({ kamikaze: { ...kamikaze, ...open.targets.find(({ value }) => value === picked)?.aim } })
          }
        />
      )}
      {open.losers.length > 0 && (
        <Select
          label="First to take casualties"
          options={[
            { value: "", label: "The defenders choose" },
            ...open.losers.map(({ power, name }) => ({ value: power, label: name })),
          ]}
          value={chosen.first_to_lose ?? ""}
          onChange={(power) => change({ first_to_lose: power || null })}
        />
      )}
    </>
  );
}
