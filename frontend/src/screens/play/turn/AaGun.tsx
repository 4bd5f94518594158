import { useState } from "preact/hooks";
import type { Api } from "../../../api/types";
import type { FormDraft } from "../../../drafts";
import { useGameDraft } from "../../../table/useGameDraft";
import { type Table, useTable } from "../../../table/useTable";
import { byName, Card, Resumed, Select, Sheet, StepperRow } from "../../../ui";
import { TerritorySearch } from "../frame/TerritoryList";
import { OutcomeSheet, useOutcome } from "./Outcome";
import { Roll, useRoll } from "./Roll";

function enemyLands({ board, state, allied }: Table) {
  return board.territories.filter(({ id }) => {
    const holder = state.territories[id]?.controller;
    return holder && !allied(state.turn, holder);
  });
}

/** The enemy's factories, and the territories that may have one. */
export function raidTargets(table: Table) {
  return enemyLands(table).filter(
    ({ id, unknown }) => table.state.territories[id]?.factory || unknown?.includes("factory"),
  );
}

/** Whose gun fires at these planes, and its roll. Under Low Luck, real dice are entered as hits. */
export function useAaGun(draft: FormDraft, territory: string, planes: number) {
  const { state } = useTable();
  const [owner, setOwner] = draft.field("owner", state.territories[territory]?.controller ?? "");
  const roll = useRoll(draft, "gun", planes, {
    name: "Hits",
    min: 0,
    max: planes,
    alone: state.options.low_luck_aa,
  });
  return { owner, setOwner, roll };
}

/** Asked only if an enemy has a technology that makes its guns better. */
export function WhoseGun(choice: { value: string | null | undefined; onChange: (power: string) => void }) {
  const { board, state, allied, technologies } = useTable();
  const enemies = board.powers.filter(({ id }) => !allied(state.turn, id));
  const ownerMatters = enemies
    .flatMap(({ id }) => state.powers[id]?.technologies ?? [])
    .flatMap((id) => Object.values(technologies.get(id)?.units ?? {}))
    .some((bonus) => bonus.anti_aircraft);
  return ownerMatters ? <Select label="Whose AA gun?" options={byName(enemies)} {...choice} /> : null;
}

export function AaGun({ gun }: { gun: ReturnType<typeof useAaGun> }) {
  return (
    <>
      <WhoseGun value={gun.owner} onChange={gun.setOwner} />
      <Roll label="AA dice" roll={gun.roll} />
    </>
  );
}

/** AA fire at planes that only fly over. */
export function OverflightSheet({ onClose }: { onClose: () => void }) {
  const table = useTable();
  const [land, setLand] = useState<Api<"Territory">>();
  if (land) return <Overflight land={land} onClose={onClose} />;
  return (
    <Sheet title="Where is the AA gun?" tall onClose={onClose}>
      <TerritorySearch lands={enemyLands(table)} onPick={setLand} />
    </Sheet>
  );
}

function Overflight({ land, onClose }: { land: Api<"Territory">; onClose: () => void }) {
  const draft = useGameDraft(`overflight.${land.id}`);
  const [planes, setPlanes] = draft.field("planes", 1);
  const gun = useAaGun(draft, land.id, planes);
  const { outcome, roll, busy } = useOutcome(onClose, draft);
  if (outcome) return <OutcomeSheet outcome={outcome} onClose={onClose} />;
  const dice = { rolls: gun.roll.faces, hits: gun.roll.total };
  const fire = () => roll({ type: "aa_fire", territory: land.id, planes, aa_power: gun.owner, ...dice });
  const main = { text: "Fire the AA gun", disabled: !gun.roll.ready, busy, onClick: fire };
  return (
    <Sheet title={`Flying over ${land.name}`} main={main} onClose={onClose}>
      <Resumed draft={draft} />
      <Card>
        <StepperRow title="Planes" value={planes} min={1} max={50} onChange={setPlanes} />
      </Card>
      <AaGun gun={gun} />
    </Sheet>
  );
}
