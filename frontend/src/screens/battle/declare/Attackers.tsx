import type { Api } from "../../../api/types";
import { useTable } from "../../../table/useTable";
import { Card, Chip, Segmented, Switch } from "../../../ui";
import { staysDamaged } from "../units";
import { countWith, fightsAtSea } from "./draft";
import { PickFleet, PickUnits } from "./pickers";
import { mayBeCoastal, paratroopers, roster } from "./roster";
import { KINDS, type StepProps } from "./Where";

export function Attackers({ draft, change }: StepProps) {
  const table = useTable();
  const { power, kind, seaBattleFirst } = draft;
  const pick = (label: string, part: "overland" | "seaborne" | "bombard") => (
    <PickUnits
      label={label}
      units={roster(table, power, part)}
      force={draft[part]}
      onChange={(force) => change({ [part]: force })}
    />
  );
  const assault = kind === "amphibious";
  const bombers = countWith(table, draft.overland, "raids");
  const jumpers = paratroopers(table, power);
  const coast =
    table.territories.get(draft.territory ?? "")?.adjacent.flatMap((id) => table.seaZones.get(id) ?? []) ??
    [];
  return (
    <>
      {kind !== "sea" && mayBeCoastal(table, draft.territory) && table.state.powers[power]?.has_treasury && (
        <Segmented
          label="Kind of battle"
          hideLabel
          options={KINDS.filter(({ value }) => value !== "sea")}
          value={kind}
          onChange={(chosen) => change({ kind: chosen })}
        />
      )}
      {assault && <SeaBattleFirst coast={coast} draft={draft} change={change} />}
      {fightsAtSea(draft) && (
        <PickFleet
          label="Attacking fleet"
          power={power}
          units={roster(table, power, "fleet")}
          fleet={draft.fleet}
          onChange={(fleet) => change({ fleet })}
        />
      )}
      {assault && !seaBattleFirst && pick("From transports", "seaborne")}
      {assault &&
        !seaBattleFirst &&
        pick(`Bombarding ships${table.edition.units.some(staysDamaged) ? ", undamaged" : ""}`, "bombard")}
      {kind !== "sea" && pick(assault ? "Overland and by air" : "Attacking units", "overland")}
      {kind !== "sea" && bombers > 0 && jumpers.length > 0 && (
        <PickUnits
          label="Paratroopers, one to a bomber"
          units={jumpers}
          force={draft.paratroopers}
          most={bombers}
          onChange={(force) => change({ paratroopers: force })}
        />
      )}
      {assault && seaBattleFirst && pick("Landing from another, quiet sea zone", "seaborne")}
      {assault &&
        seaBattleFirst &&
        Object.keys({ ...draft.seaborne, ...draft.bombard }).length > 0 &&
        pick("Bombarding from that zone", "bombard")}
    </>
  );
}

function SeaBattleFirst({ draft, change, coast }: StepProps & { coast: Api<"SeaZone">[] }) {
  // Units already put down as landing would otherwise be counted again as cargo.
  const toggle = (seaBattleFirst: boolean) =>
    change({
      seaBattleFirst,
      seaborne: {},
      bombard: {},
      zone: coast.length === 1 ? coast[0]?.id : draft.zone,
    });
  return (
    <Card>
      <Switch
        label="Sea battle first"
        detail="Enemy ships are in the way. The cargo that survives lands."
        checked={draft.seaBattleFirst}
        onChange={toggle}
      />
      {draft.seaBattleFirst && coast.length > 1 && (
        <fieldset class="cluster" aria-label="Sea zone">
          {coast.map(({ id, name }) => (
            <Chip
              key={id}
              selected={draft.zone === id}
              onClick={() => change({ zone: draft.zone === id ? undefined : id })}
            >
              {name}
            </Chip>
          ))}
        </fieldset>
      )}
    </Card>
  );
}
