import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Api } from "../../../../api/types";
import type { FormDraft } from "../../../../drafts";
import { counted } from "../../../../table/names";
import { type Table, useTable } from "../../../../table/useTable";
import { Button, Notice, Resumed, Roundel, Screen, useBack } from "../../../../ui";
import { ConnectionStatus } from "../../../shared/game/ConnectionStatus";
import { CalculatorButton } from "../../../shared/odds/CalculatorButton";
import { beingDeclared } from "../../../shared/odds/fromGame";
import { Chances } from "./Chances";
import { type Draft, declaration, newDraft, type Place, placeOf, strengths } from "./draft";
import { Forces } from "./Forces";
import { placedAt, useHandedBattle } from "./fromCalculator";
import { noteStacksSent } from "./sent";
import { Where } from "./Where";
import { needsZone } from "./waters";
import "./BattleForm.css";

type Declaration = Api<"BeginBattle">;

/** The form keeps what was entered, so that a refused declaration can be put right. */
export interface Submit {
  text: string;
  onSubmit: (action: Declaration) => void;
}

interface BattleFormProps {
  kept: FormDraft;
  /** What the form opens with. Unless that names a place, it asks where first. */
  start?: Draft;
  /** In place of "Who fights?". */
  question?: string;
  /** Where Back leads from the first step. */
  back: string | (() => void);
  submitLabel?: string;
  busy?: boolean;
  onSubmit: Submit["onSubmit"];
  /** Other ways to declare a battle that has defenders. */
  others?: Submit[];
  /** At the top of the first step. */
  children?: ComponentChildren;
}

/** What has still to be entered, if anything. */
function lacking(table: Table, draft: Draft, action: Declaration): string | undefined {
  const { sea, land } = strengths(action);
  if (needsZone(table, draft)) return "Choose the sea zone";
  if (sea && !sea.attack) return "Count the attacking fleet";
  if (land && !land.attack) return "Count the attackers";
  if (sea && !sea.defence) return "Count the defending fleet";
  if (land && !land.defence && !draft.undefended) return "Count the defenders";
}

/** A whole screen that asks where a battle is and who fights in it, and yields a `begin_battle` action. */
export function BattleForm(props: BattleFormProps) {
  const { kept, back, submitLabel = "Begin battle", busy, onSubmit, others = [], children } = props;
  const table = useTable();
  const start = props.start ?? newDraft(table, {});
  const placed = Boolean(placeOf(start) || start.onBoard);
  useHandedBattle(kept, start);
  const [draft, setDraft] = kept.field("battle", start);
  const [step, setStep] = kept.field<number>("step", Number(placed));
  const counting = step > 0;
  useBack(counting && !placed, () => setStep(0));
  useLayoutEffect(() => void window.scrollTo(0, 0), [counting]);
  const change = (changes: Partial<Draft>) => setDraft((before) => ({ ...before, ...changes }));

  const action = declaration(table, draft);
  const { sea, land } = strengths(action);
  const begun = [sea, land].some((theatre) => theatre?.attack || theatre?.defence);
  const [openedBegun] = useState(begun);
  const resumed = openedBegun && <Resumed draft={kept} />;
  const place = placeOf(draft);
  const frame = { art: <Roundel power={draft.power} />, power: draft.power };

  if (!counting) {
    const choose = (chosen: Place) => {
      setDraft((before) => placedAt(table, before, chosen));
      setStep(1);
    };
    const goOn = begun &&
      !draft.unplaced && {
        text: `Go on with ${place ? table.placeName(place) : "the sea battle"}`,
        onClick: () => setStep(1),
      };
    return (
      <Screen {...frame} title="New battle" subtitle="Where?" back={back} main={goOn}>
        {resumed}
        {children}
        {draft.unplaced && (
          <Notice>
            The calculator’s forces are filled in. Choose the{" "}
            {draft.kind === "sea" ? "sea zone" : "territory"}.
          </Notice>
        )}
        <Where power={draft.power} onChosen={choose} />
      </Screen>
    );
  }

  const lack = lacking(table, draft, action);
  const unopposed = !lack && !sea && !land?.defence;
  const sides = [sea, land].flatMap((theatre) =>
    theatre ? `${counted(theatre.attack, "unit")} against ${theatre.defence || "nobody"}` : [],
  );
  const declare = (submit: Submit["onSubmit"]) => {
    noteStacksSent(table, draft);
    submit(action);
  };
  const bar = (
    <div class="declaring-bar">
      <Chances action={action} ready={!lack && !unopposed} note={lack ?? sides.join(" at sea, then ")} />
      <div class="action-bar">
        {others.map(({ text, onSubmit: submit }) => (
          <Button key={text} disabled={Boolean(lack) || unopposed || busy} onClick={() => declare(submit)}>
            {text}
          </Button>
        ))}
        <Button variant="primary" busy={busy} disabled={Boolean(lack)} onClick={() => declare(onSubmit)}>
          {unopposed ? "Attack unopposed" : submitLabel}
        </Button>
      </div>
    </div>
  );
  return (
    <div class="declaring">
      <Screen
        {...frame}
        title={place ? table.placeName(place) : "Sea battle"}
        subtitle={props.question ?? "Who fights?"}
        back={placed ? back : () => setStep(0)}
        actions={
          <>
            {!draft.onBoard && (
              <CalculatorButton small battle={() => beingDeclared(table, action, draft.kind)} />
            )}
            {!table.connection.online.value && <ConnectionStatus />}
          </>
        }
        bar={bar}
      >
        {resumed}
        {placed && children}
        <Forces draft={draft} change={change} />
      </Screen>
    </div>
  );
}
