import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Api } from "../../../api/types";
import { useTable } from "../../../table/useTable";
import { Button, Card, ForceLine, Roundel, Screen } from "../../../ui";
import { merged, sizeOf } from "../sides";
import { Attackers } from "./Attackers";
import { Defenders } from "./Defenders";
import { type Draft, declaration, newDraft } from "./draft";
import { Special } from "./Special";
import { Where } from "./Where";

interface BattleFormProps {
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
  const [draft, setDraft] = useState(() => newDraft(table, power, territory));
  const [step, setStep] = useState(draft.territory ? 1 : 0);
  useLayoutEffect(() => void window.scrollTo(0, 0), [step]);
  const change = (changes: Partial<Draft>) => setDraft((before) => ({ ...before, ...changes }));

  const action = declaration(table, draft);
  const { land, sea } = action;
  const attack = merged([
    land?.attacker,
    land?.seaborne,
    land?.paratroopers,
    sea?.attacker,
    ...(sea?.cargo ?? []),
  ]);
  const nobody = (theatre?: { defenders?: object } | null) =>
    theatre && !Object.keys(theatre.defenders ?? {}).length;
  const place = draft.kind === "sea" ? draft.zone : draft.territory;
  const bar =
    step === 1 ? (
      <Button variant="primary" disabled={!sizeOf(attack)} onClick={() => setStep(2)}>
        Next: the defenders
      </Button>
    ) : (
      <>
        {onLater && !nobody(sea ?? land) && (
          <Button busy={busy} onClick={() => onLater(action)}>
            Fight later
          </Button>
        )}
        <Button
          variant="primary"
          busy={busy}
          disabled={Boolean(nobody(sea))}
          onClick={() => onSubmit(action)}
        >
          {nobody(land) && !sea ? "Nobody defends" : submitLabel}
        </Button>
      </>
    );
  return (
    <Screen
      title={step === 0 ? "New battle" : place ? table.placeName(place) : "Sea battle"}
      subtitle={STEPS[step]}
      art={<Roundel power={draft.power} />}
      power={draft.power}
      back={step === 0 ? back : () => setStep(step - 1)}
      bar={step > 0 && bar}
    >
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
