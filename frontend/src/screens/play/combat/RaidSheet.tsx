import { useState } from "preact/hooks";
import type { Api } from "../../../api/types";
import { useDraftEntry, useGameDraft } from "../../../table/useGameDraft";
import { useTable } from "../../../table/useTable";
import { Button, Card, Resumed, Select, Sheet, Switch } from "../../../ui";
import { StepperRow } from "../../shared/battle/StepperRow";
import { fields } from "../battle/declare/roster";
import { TerritoryList } from "../frame/TerritoryList";
import { enemyLands } from "../turn/AaGun";

interface RaidSheetProps {
  /** Asked for, if it is not given. */
  territory?: string;
  onClose: () => void;
}

/** Declares a raid, or changes or calls off the one declared there. */
export function RaidSheet({ territory: given, onClose }: RaidSheetProps) {
  const table = useTable();
  const [territory, setTerritory] = useState(given);
  if (territory) return <Bombers territory={territory} onClose={onClose} />;
  const targets = enemyLands(table).filter(
    ({ id, unknown }) => table.state.territories[id]?.factory || unknown?.includes("factory"),
  );
  return (
    <Sheet title="Raid which factory?" onClose={onClose}>
      <TerritoryList lands={targets} onPick={({ id }) => setTerritory(id)} />
    </Sheet>
  );
}

function Bombers({ territory, onClose }: Required<RaidSheetProps>) {
  const table = useTable();
  const { state, edition, board, allied, placeName, technologies } = table;
  const [declared] = useState(state.this_turn.raids.find((raid) => raid.territory === territory));
  const draft = useGameDraft(`declared-raid.${territory}`, declared);
  const { enter, busy } = useDraftEntry(draft);
  const [raid, setRaid] = draft.field<Api<"DeclaredRaid">>(
    "raid",
    declared ?? { territory, bombers: 1, aa_gun: true, aa_power: null, unit: null },
  );
  const change = (changes: Partial<typeof raid>) => setRaid({ ...raid, ...changes });
  const send = async (action: Api<"DeclareRaid" | "WithdrawRaid">) => (await enter(action)) && onClose();
  const enemies = board.powers.filter(({ id }) => !allied(id, state.turn));
  const radar = enemies
    .flatMap(({ id }) => state.powers[id]?.technologies ?? [])
    .some((id) => Object.values(technologies.get(id)?.units ?? {}).some((bonus) => bonus.anti_aircraft));
  const [, heavy] = edition.units.filter((unit) => unit.raids && fields(table, state.turn, unit));
  const bar = (
    <>
      {declared && (
        <Button busy={busy} onClick={() => send({ type: "withdraw_raid", territory })}>
          Call it off
        </Button>
      )}
      <Button variant="primary" busy={busy} onClick={() => send({ type: "declare_raid", ...raid })}>
        Declare raid
      </Button>
    </>
  );
  return (
    <Sheet title={`Raid on ${placeName(territory)}`} power={state.turn} bar={bar} onClose={onClose}>
      <Resumed draft={draft} />
      <Card>
        <StepperRow
          title="Bombers"
          value={raid.bombers}
          min={1}
          max={50}
          onChange={(bombers) => change({ bombers })}
        />
        {heavy && (
          <Switch
            label={`They are armed ${heavy.plural}`}
            checked={raid.unit === heavy.id}
            onChange={(armed) => change({ unit: armed ? heavy.id : null })}
          />
        )}
        <Switch
          label="An AA gun defends it"
          checked={raid.aa_gun}
          onChange={(aa_gun) => change({ aa_gun })}
        />
      </Card>
      {radar && raid.aa_gun && (
        <Select
          label="Whose AA gun?"
          options={enemies.map(({ id, name }) => ({ value: id, label: name }))}
          value={raid.aa_power ?? state.territories[territory]?.controller}
          onChange={(aa_power) => change({ aa_power })}
        />
      )}
    </Sheet>
  );
}
