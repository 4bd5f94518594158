import { signal } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../../api/client";
import type { Api } from "../../api/types";
import { type FormField, FormFields, toAction, unfinished, type Values } from "../../forms";
import { Button, Card, Notice, Sheet, TextField, toast } from "../../ui";
import { Outcome, SecretMark } from "./Outcome";
import { type Done, type Order, useCampaign, useOrder } from "./useCampaign";
import { usePreview } from "./usePreview";
import { stillNeeded } from "./words";

interface Opened {
  form: Api<"Form">;
  /** The row that it was opened from. */
  subject?: string;
}

const shown = signal<Opened | { done: Done } | null>(null);

export function openForm(form: Api<"Form">, subject?: string): void {
  shown.value = { form, subject };
}

export function showResult(done: Done): void {
  shown.value = { done };
}

export function closeForm(): void {
  shown.value = null;
}

/** The form that is being filled in, or what came of it. */
export function OpenForm() {
  const open = shown.value;
  if (!open) return null;
  if ("form" in open) return <FormSheet key={open.form.id} {...open} />;
  const bar = (
    <Button variant="primary" onClick={closeForm}>
      Done
    </Button>
  );
  return (
    <Sheet title="Result" onClose={closeForm} bar={bar}>
      <h3>{open.done.lines[0]}</h3>
      <Outcome of={open.done} headed />
    </Sheet>
  );
}

/** A preview needs some reason before the player has typed one. */
const NO_REASON_YET = "reason to come";

function FormSheet({ form, subject }: Opened) {
  const { state, powerName } = useCampaign();
  const { enter, busy } = useOrder();
  const [turnId] = useState(state.turn_id);
  const [values, setValues] = useState<Values>({});
  const [overridden, setOverridden] = useState<Api<"Working">[]>([]);
  const [figures, setFigures] = useState<Values>({});
  const [reason, setReason] = useState<string | null>(null);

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
  const preview = usePreview(lacking.length ? null : order);
  const { done, refusal, moreDice } = preview.data ?? {};

  const overrideFigure = (working: Api<"Working">) => {
    if (!overridden.some(({ id }) => id === working.id)) setOverridden([...overridden, working]);
    setReason(reason ?? "");
  };
  const followRules = () => {
    setOverridden([]);
    setFigures({});
    setReason(null);
  };
  const send = async () => {
    const result = await enter(order);
    if (result === null) return;
    if (result === "waiting") return closeForm();
    if (JSON.stringify(result.lines) !== JSON.stringify(done?.lines) || done?.stopped_at_roll)
      showResult(result);
    else {
      closeForm();
      toast(result.lines[0] ?? "Entered");
    }
  };

  const rolls = done?.stopped_at_roll && !moreDice && form.fields.some(({ kind }) => kind === "dice");
  const needed = reason?.trim() === "" ? [...lacking, "Reason"] : lacking;
  const obstacle = needed.length ? stillNeeded(needed) : (moreDice ?? refusal?.detail);
  const bar = (
    <div class="form-bar stack tight">
      <p class="small" role="status">
        {obstacle ?? done?.lines[0]} {refusal?.rule && <span class="muted">{refusal.rule}</span>}
      </p>
      <div class="columns">
        {refusal?.overridable && <Button onClick={() => setReason("")}>Override</Button>}
        <Button
          variant="primary"
          icon={rolls ? "dice" : undefined}
          disabled={obstacle !== undefined}
          busy={busy}
          onClick={send}
        >
          {rolls ? "Roll" : "Enter"}
        </Button>
      </div>
    </div>
  );
  const { faction, power } = form.fixed as Record<string, string | undefined>;
  const about = [subject ?? (power && powerName(power)), form.rule && `Rule ${form.rule}`, form.hint];
  return (
    <Sheet title={form.title} onClose={closeForm} bar={bar} tall>
      {form.secret && <SecretMark of={faction ?? (values.faction as string)} />}
      {about.some(Boolean) && <p class="muted small">{about.filter(Boolean).join(" · ")}</p>}
      <FormFields form={form} values={values} onChange={setValues} />
      {reason !== null && (
        <Overriding
          {...{ reason, setReason, followRules }}
          fields={figureFields}
          values={figures}
          onChange={setFigures}
        />
      )}
      {preview.error !== undefined && <Notice tone="error">{messageOf(preview.error)}</Notice>}
      {done && (
        <Card title={done.stopped_at_roll ? "Before the result" : "Preview"}>
          <Outcome of={done} onOverride={overrideFigure} />
        </Card>
      )}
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
  const cancel = (
    <Button variant="quiet" onClick={followRules}>
      Follow the rules
    </Button>
  );
  return (
    <div ref={box}>
      <Card title="Override" aside={cancel}>
        {fields.length > 0 && <FormFields form={{ fields }} values={values} onChange={onChange} />}
        <TextField
          label="Reason"
          hint="It stays in the log."
          maxLength={200}
          value={reason}
          onChange={setReason}
        />
      </Card>
    </div>
  );
}
