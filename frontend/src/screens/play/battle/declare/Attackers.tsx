import { merged, total } from "../../../../table/forces";
import { useTable } from "../../../../table/useTable";
import { Notice, Segmented } from "../../../../ui";
import { countWith, fightsAtSea } from "./draft";
import { PickFleet, PickUnits } from "./pickers";
import { mayBeCoastal, roster } from "./roster";
import { Barred, SeaBattleFirst } from "./SeaZones";
import { KINDS, type StepProps } from "./Where";
import { coastOf, whyNoBattle, whyNoLanding } from "./waters";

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
  const jumpers = table.edition.units.filter(({ id }) =>
    table.state.forces[power]?.paratroopers?.includes(id),
  );
  const atSea = fightsAtSea(draft);
  const zoneNeeded = assault && !draft.zone && coastOf(table, draft.territory).length > 1;
  const noBattle = atSea && whyNoBattle(table, draft.zone);
  const why = whyNoLanding(table, draft);
  const anyLanding = merged(draft.seaborne, draft.bombard);
  const landing = (troops: string, ships: string | false) => (
    <Barred why={why.seaborne} entered={anyLanding}>
      {pick(troops, "seaborne")}
      {ships && (
        <Barred why={why.seaborne ? undefined : why.bombard} entered={draft.bombard}>
          {pick(ships, "bombard")}
        </Barred>
      )}
    </Barred>
  );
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
      {assault && <SeaBattleFirst draft={draft} change={change} />}
      {noBattle && <Notice tone="warning">{noBattle}</Notice>}
      {atSea && !zoneNeeded && (
        <PickFleet
          label="Attacking fleet"
          power={power}
          units={roster(table, power, "fleet")}
          fleet={draft.fleet}
          onChange={(fleet) => change({ fleet })}
        />
      )}
      {assault &&
        !seaBattleFirst &&
        landing(
          "From transports",
          `Bombarding ships${table.edition.units.some((unit) => unit.stays_damaged) ? ", undamaged" : ""}`,
        )}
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
      {assault &&
        seaBattleFirst &&
        !zoneNeeded &&
        landing("Landing from another sea zone", total(anyLanding) > 0 && "Bombarding from that zone")}
    </>
  );
}
