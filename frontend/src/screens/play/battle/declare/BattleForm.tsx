import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Api } from "../../../../api/types";
import type { FormDraft } from "../../../../drafts";
import { merged, total } from "../../../../table/forces";
import { useTable } from "../../../../table/useTable";
import { Button, Card, ForceLine, Resumed, Roundel, Screen, useBack } from "../../../../ui";
import { Attackers } from "./Attackers";
import { Defenders } from "./Defenders";
import { type Draft, declaration, newDraft } from "./draft";
import { Special } from "./Special";
import { Where } from "./Where";

interface BattleFormProps {
  kept: FormDraft;
  power?: string;
  territory?: string;
  /** Where Back leads from the first step. */
  back: string | (() => void);
  submitLabel?: string;
  busy?: boolean;
  /** The form keeps what was entered, so that a refused declaration can be put right. */
  onSubmit: (action: Api<"BeginBattle">) => void;
  /** Offers to declare it and leave it for bulk combat. */
  onLater?: (action: Api<"BeginBattle">) => void;
  /** At the top of the first step. */
  children?: ComponentChildren;
}

const STEPS = ["Where?", "Who attacks?", "Who defends?"];

/** A whole screen that asks where, who attacks and who defends, and yields a `begin_battle` action. */
export function BattleForm({
  kept,
  power,
  territory,
  back,
  submitLabel = "Begin battle",
  busy,
  onSubmit,
  onLater,
  children,
}: BattleFormProps) {
  const table = useTable();
  const blank = newDraft(table, power, territory);
  const firstStep = blank.territory ? 1 : 0;
  const [draft, setDraft] = kept.field("battle", blank);
  const [step, setStep] = kept.field<number>("step", firstStep);
  useBack(Math.max(0, step - firstStep), () => setStep((now) => now - 1));
  useLayoutEffect(() => void window.scrollTo(0, 0), [step]);
  const change = (changes: Partial<Draft>) => setDraft((before) => ({ ...before, ...changes }));

  const action = declaration(table, draft);
  const { land, sea } = action;
  const forces = [land?.attacker, land?.seaborne, land?.paratroopers, sea?.attacker, ...(sea?.cargo ?? [])];
  const attack = merged(...forces.map((force) => force ?? {}));
  const nobody = (theatre?: { defenders?: object } | null) =>
    theatre && !Object.keys(theatre.defenders ?? {}).length;
  const place = draft.kind === "sea" ? draft.zone : draft.territory;
  const toAttackers = total(attack) > 0 && {
    text: `Go on with ${place ? table.placeName(place) : "the sea battle"}`,
    onClick: () => setStep(1),
  };
  const toDefenders = { text: "Next: the defenders", disabled: !total(attack), onClick: () => setStep(2) };
  const text = nobody(land) && !sea ? "Nobody defends" : submitLabel;
  const submit = { text, busy, disabled: Boolean(nobody(sea)), onClick: () => onSubmit(action) };
  const bar = step === 2 && onLater && !nobody(sea ?? land) && (
    <Button busy={busy} onClick={() => onLater(action)}>
      Fight later
    </Button>
  );
  return (
    <Screen
      title={step === 0 ? "New battle" : place ? table.placeName(place) : "Sea battle"}
      subtitle={STEPS[step]}
      art={<Roundel power={draft.power} />}
      power={draft.power}
      back={step === 0 ? back : () => setStep(step - 1)}
      bar={bar}
      main={[toAttackers, toDefenders, submit][step]}
    >
      {total(attack) > 0 && <Resumed draft={kept} />}
      {step === 0 && children}
      {step === 0 && <Where draft={draft} change={change} onChosen={() => setStep(1)} />}
      {step === 1 && <Attackers draft={draft} change={change} />}
      {step === 2 && (
        <>
          <Card title="Attacking">
            <ForceLine counts={attack} units={table.edition.units} />
          </Card>
          <Defenders draft={draft} change={change} />
          <Special draft={draft} change={change} />
        </>
      )}
    </Screen>
  );
}
