import { useState } from "preact/hooks";
import type { Force } from "../../../../api/types";
import { total } from "../../../../table/forces";
import { useTable } from "../../../../table/useTable";
import { Chip } from "../../../../ui";
import { flagName } from "../../../shared/battle/sides";
import { fightsAtSea, NO_FLEET } from "./draft";
import { PickFleet, PickUnits } from "./pickers";
import { defenders, roster } from "./roster";
import type { StepProps } from "./Where";

export function Defenders(props: StepProps) {
  return (
    <>
      {fightsAtSea(props.draft) && <AtSea {...props} />}
      {props.draft.kind !== "sea" && <OnLand {...props} />}
    </>
  );
}

/** The defending power whose units are being entered, and the chips that choose it. */
function useDefender(powers: string[], unitsOf: (power: string) => Force) {
  const table = useTable();
  const [power, setPower] = useState(powers.find((id) => total(unitsOf(id))) ?? powers[0] ?? "");
  const chips = (
    <fieldset class="cluster" aria-label="Defending power">
      {powers.map((id) => (
        <Chip key={id} power={id} selected={id === power} onClick={() => setPower(id)}>
          {flagName(table, id)}
          {total(unitsOf(id)) > 0 && ` · ${total(unitsOf(id))}`}
        </Chip>
      ))}
    </fieldset>
  );
  return { power, chips };
}

function OnLand({ draft, change }: StepProps) {
  const table = useTable();
  const { garrisons } = draft;
  const { power, chips } = useDefender(
    [...new Set([...defenders(table, draft, false), ...Object.keys(garrisons)])],
    (id) => garrisons[id] ?? {},
  );
  return (
    <section class="stack" data-power={power} aria-label="On land">
      <PickUnits
        label="Defending units"
        units={roster(table, power, "garrison")}
        force={garrisons[power] ?? {}}
        onChange={(force) => change({ garrisons: { ...garrisons, [power]: force } })}
      >
        {chips}
      </PickUnits>
    </section>
  );
}

function AtSea({ draft, change }: StepProps) {
  const table = useTable();
  const { enemyFleets } = draft;
  const { power, chips } = useDefender(defenders(table, draft, true), (id) => enemyFleets[id]?.units ?? {});
  return (
    <section class="stack" data-power={power} aria-label="At sea">
      <PickFleet
        label="Defending fleet"
        power={power}
        units={roster(table, power, "enemy_fleet")}
        fleet={enemyFleets[power] ?? NO_FLEET}
        onChange={(fleet) => change({ enemyFleets: { ...enemyFleets, [power]: fleet } })}
      >
        {chips}
      </PickFleet>
    </section>
  );
}
