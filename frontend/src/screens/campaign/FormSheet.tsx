import { signal } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Api } from "../../api/types";
import { type FormField, FormFields, toAction, unfinished, type Values } from "../../forms";
import { counted } from "../../table/names";
import type { Draft } from "../../table/unsent";
import { Button, Card, Icon, LogReasonField, Notice, Resumed, Sheet } from "../../ui";
import { cited, stillNeeded } from "../shared/campaignWords";
import { Allocation } from "./Allocation";
import { FlowSheet } from "./FlowSheet";
import { fetchSteps, isOwedBy, recalled, remember, type Step } from "./flows";
import { useFormDraft } from "./formDrafts";
import { OddsGist } from "./OddsGist";
import { Outcome, SecretMark } from "./Outcome";
import { Result } from "./Result";
import { noteUse } from "./recent";
import { leavesDiceToReferee } from "./sending";
import { type Done, type Order, useCampaign, useOrder, useWaiting } from "./useCampaign";
import { type Preview, usePreview } from "./usePreview";

interface Opened {
  draft: Draft;
  /** The key of the refused entry that it is to replace. */
  mending?: string;
  /** The entry that has led on to this form. */
  after?: Done;
}

const shown = signal<Opened | { done: Done; flow?: string | null; known?: Step[] } | null>(null);

const blank = (form: Api<"Form">, subject?: string): Draft => ({
  form,
  subject,
  values: {},
  overridden: [],
  figures: {},
  reason: null,
});

export function openForm(form: Api<"Form">, subject?: string): void {
  shown.value = { draft: blank(form, subject) };
}

export function reopenForm(draft: Draft, mending: string): void {
  shown.value = { draft, mending };
}

export function showResult(done: Done, flow?: string | null, known?: Step[]): void {
  shown.value = { done, flow, known };
}

export function closeForm(): void {
  shown.value = null;
}

/** The form that is being filled in, or what came of it. */
export function OpenForm() {
  const open = shown.value;
  if (!open) return null;
  if ("draft" in open) return <FormSheet key={`${open.draft.form.id} ${open.after?.version}`} {...open} />;
  return <Result {...open} onClose={closeForm} onStep={openForm} />;
}

/** A preview needs some reason before the player has typed one. */
const NO_REASON_YET = "reason to come";
const NO_PREVIEW = "No preview: Referee is out of reach, and will judge this when it arrives.";
const NO_DICE = "Referee is out of reach, and cannot roll. Switch on Real dice.";
const TURN_ENDED = "The end of this turn is waiting to be sent. Undo takes it back.";
const OVERTAKEN = ["step-taken", "no-battle"];
const NEEDS_REASON = "A change by hand takes a reason, for the log.";

function FormSheet({ draft: opened, mending, after }: Opened) {
  const table = useCampaign();
  const { connection, game, state, powerName } = table;
  const kept = useFormDraft(opened, mending);
  const { enter, busy } = useOrder(kept);
  const waiting = useWaiting();
  const [turnId] = useState(state.turn_id);
  const previewBox = useRef<HTMLDivElement>(null);
  const [edits, setEdits] = kept.field<Partial<Draft>>("edits", {});
  const [remembered] = useState(() => (mending ? opened.values : recalled(table, opened.form)));
  // Once it is entered, the form stands as it was until its next step is known.
  const [entered, setEntered] = useState<Preview>();
  const draft = { ...opened, values: remembered, ...edits };
  const change = (changes: Partial<Draft>) => setEdits((before) => ({ ...before, ...changes }));
  const { form, subject, values, overridden, figures, reason } = draft;
  const setReason = (reason: string) => change({ reason });

  const figureFields = overridden.map(
    ({ id, label, value }) => ({ name: id, label, kind: "number", required: true, default: value }) as const,
  );
  const lacking = [...unfinished(form.fields, values), ...unfinished(figureFields, figures)];
  const order = {
    ...toAction(form, values),
    turn_id: turnId,
    figures: overridden.length ? toAction({ fixed: {}, fields: figureFields }, figures) : undefined,
    override: reason === null ? undefined : reason.trim() || NO_REASON_YET,
  } as Order;
  const preview = usePreview(lacking.length || entered ? null : order);
  const away = !connection.online.value || preview.error !== undefined;
  const { done, refusal, moreDice } = entered ?? ((!away && preview.data) || {});

  const overrideFigure = (working: Api<"Working">) => {
    if (!overridden.some(({ id }) => id === working.id)) change({ overridden: [...overridden, working] });
    setReason(reason ?? "");
  };
  const followRules = () => change({ overridden: [], figures: {}, reason: null });
  /** It keeps its place in the queue. */
  const mend = (key: string) => {
    const made = { round: state.round, power: state.turn, seen: game.version, own: [], sentAt: undefined };
    connection.outbox.amend(key, { ...made, action: order, draft, mayWait: true });
    kept.forget();
    closeForm();
  };
  const send = async () => {
    if (mending) return mend(mending);
    const result = await enter(order, draft);
    if (result === null) return;
    if (!form.step) noteUse(table, draft);
    remember(table, draft);
    if (result === "waiting") return closeForm();
    setEntered({ done });
    const steps = form.flow ? await fetchSteps(table, form.flow) : [];
    const still = shown.peek();
    if (still && !("draft" in still && still.draft === opened)) return;
    const owed = still && steps.find((step) => isOwedBy(table, step));
    const foreseen = JSON.stringify(result.lines) === JSON.stringify(done?.lines) && !done?.stopped_at_roll;
    if (owed) shown.value = { draft: blank(owed.form), after: result };
    else if (!foreseen || (still && steps.length > 0)) showResult(result, form.flow, steps);
    else closeForm();
  };

  // Another phone has taken this step: go on to the one that is owed now.
  const overtaken = form.step && !mending && !busy && OVERTAKEN.includes(refusal?.code ?? "");
  useEffect(() => {
    if (!overtaken || !form.flow) return;
    fetchSteps(table, form.flow).then((steps) => {
      const still = shown.peek();
      if (!(still && "draft" in still && still.draft === opened)) return;
      const owed = steps.find((step) => isOwedBy(table, step));
      shown.value = owed ? { draft: blank(owed.form) } : null;
    });
  }, [overtaken]);

  const rolls = done?.stopped_at_roll && !moreDice && form.fields.some(({ kind }) => kind === "dice");
  const needed = reason?.trim() === "" ? [...lacking, "Reason"] : lacking;
  const offline = !connection.online.value;
  const byHand = refusal?.remedy === "reason";
  const obstacle =
    (waiting.turnEnded && !mending ? TURN_ENDED : undefined) ??
    (needed.length ? stillNeeded(needed) : undefined) ??
    (offline && leavesDiceToReferee(form, order)
      ? NO_DICE
      : (moreDice ?? (byHand ? NEEDS_REASON : refusal?.detail)));
  const refused = refusal && obstacle === refusal.detail && refusal.remedy !== "fill-in";
  const alike = waiting.countOf(form);
  const bar = (
    <div class="form-bar stack tight">
      <p class={obstacle && !refused ? "muted small" : "small"} role="status">
        {refused && <Icon name="warning" size={16} label="Refused" />}{" "}
        {obstacle ?? (away ? NO_PREVIEW : done?.lines[0])}{" "}
        {refused && <span class="muted">{refusal.rule}</span>}
      </p>
      {done?.stopped_at_roll && <OddsGist events={done.events} />}
      <div class="form-actions columns">
        {!away && !refusal?.overridable && (
          <Button icon="down" disabled={!done} onClick={() => previewBox.current?.scrollIntoView()}>
            {done?.events.some(({ type }) => type === "odds_shown") ? "Odds" : "Preview"}
          </Button>
        )}
        {refusal?.overridable && (
          <Button onClick={() => setReason("")}>{byHand ? "Give a reason" : "Override"}</Button>
        )}
        <Button
          variant="primary"
          icon={rolls ? "dice" : undefined}
          disabled={obstacle !== undefined}
          busy={busy || !!entered}
          onClick={send}
        >
          {offline ? "Keep for later" : rolls ? "Roll" : "Enter"}
        </Button>
      </div>
    </div>
  );
  const { faction, power } = form.fixed as Record<string, string | undefined>;
  const about = [subject ?? (power && powerName(power)), form.rule && cited(form.rule), form.hint];
  return (
    <Sheet title={form.title} onClose={closeForm} bar={bar} tall={form.fields.length > 0}>
      {after && (
        <Card title="Result">
          <h3>{after.lines[0]}</h3>
          <Outcome of={after} headed brief />
        </Card>
      )}
      {form.secret && <SecretMark of={faction ?? (values.faction as string)} beside={form.title} />}
      {about.some(Boolean) && <p class="muted small">{about.filter(Boolean).join(" · ")}</p>}
      {alike > 0 && !mending && (
        <Notice tone="warning">{counted(alike, "entry", "entries")} from this form not sent yet</Notice>
      )}
      <Resumed draft={kept} />
      <div class="form-and-preview">
        <div class="stack">
          {form.budget ? (
            <Allocation
              {...{ form, values }}
              budget={form.budget}
              onChange={(values) => change({ values })}
            />
          ) : (
            <FormFields form={form} values={values} onChange={(values) => change({ values })} />
          )}
          {reason !== null && (
            <Overriding
              {...{ reason, setReason, followRules }}
              fields={figureFields}
              values={figures}
              onChange={(figures) => change({ figures })}
            />
          )}
          {form.step && <FlowSheet flow={form.flow} onLeave={closeForm} />}
        </div>
        <div ref={previewBox} class="form-preview">
          {done && (
            <Card title={done.stopped_at_roll ? "Before the result" : "Preview"}>
              <Outcome of={done} onOverride={overrideFigure} />
            </Card>
          )}
        </div>
      </div>
    </Sheet>
  );
}

interface OverridingProps {
  reason: string;
  setReason: (reason: string) => void;
  followRules: () => void;
  fields: FormField[];
  values: Values;
  onChange: (values: Values) => void;
}

function Overriding({ reason, setReason, followRules, fields, values, onChange }: OverridingProps) {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => box.current?.scrollIntoView({ block: "nearest" }), [fields.length]);
  const cancel = { text: "Follow the rules", onClick: followRules };
  return (
    <div ref={box}>
      <Card title="Override" action={cancel}>
        {fields.length > 0 && <FormFields form={{ fields }} values={values} onChange={onChange} />}
        <LogReasonField value={reason} onChange={setReason} />
      </Card>
    </div>
  );
}
