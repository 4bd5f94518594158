import type { FunctionComponent } from "preact";
import { useId, useState } from "preact/hooks";
import { Button, Icon, IconButton, TextField } from "../ui";
import { Flag, OneOf, SomeOf } from "./Choices";
import { Keypad } from "./Keypad";
import { Counts, NumberLine } from "./Numbers";
import { RealDice } from "./RealDice";
import type { FieldProps, FieldsProps, FormField, Values } from "./types";
import { only, shown, summary } from "./values";
import "./forms.css";

interface FormFieldsProps {
  form: { fields?: readonly FormField[] };
  values: Values;
  onChange: (values: Values) => void;
}

/** Draws any form that the service describes. `toAction` turns its values into the action. */
export function FormFields({ form: { fields = [] }, values, onChange }: FormFieldsProps) {
  const keyed = fields.filter((field) => field.keyed);
  const folded = fields.filter((field) => field.folded);
  const plain = fields.filter((field) => !field.keyed && !field.folded);
  const lines = (some: FormField[]) =>
    some.map((field) => <Line key={field.name} {...{ field, values, onChange }} />);
  return (
    <div class="form-fields stack">
      {keyed.length > 0 && <Keypad fields={keyed} {...{ values, onChange }} />}
      {lines(plain.filter(({ kind }) => kind !== "dice"))}
      {folded.length > 0 && <Modifiers fields={folded} {...{ values, onChange }} />}
      {lines(plain.filter(({ kind }) => kind === "dice"))}
    </div>
  );
}

function Line({ field, values, onChange }: Omit<FieldsProps, "fields"> & { field: FormField }) {
  const Control = CONTROLS[field.kind] as FunctionComponent<FieldProps<unknown>>;
  return (
    <Control
      field={field}
      value={shown(field, values)}
      onChange={(value) => onChange({ ...values, [field.name]: value })}
    />
  );
}

/** The fields that most entries leave alone. Closed, it says what is set. */
function Modifiers({ fields, values, onChange }: FieldsProps) {
  const [open, setOpen] = useState(false);
  const changed = only(fields, values);
  const clear = () =>
    onChange(Object.fromEntries(Object.entries(values).filter(([name]) => !(name in changed))));
  return (
    <fieldset class="form-group form-fold stack" aria-label="Modifiers">
      <FoldHead label="Modifiers" holds={summary(fields, values)} open={open} toggle={() => setOpen(!open)} />
      {open && fields.map((field) => <Line key={field.name} {...{ field, values, onChange }} />)}
      {summary(fields, values) !== summary(fields, {}) && (
        <Button variant="quiet" onClick={clear}>
          Clear the modifiers
        </Button>
      )}
    </fieldset>
  );
}

function FoldHead(props: { label: string; holds: string | null; open: boolean; toggle: () => void }) {
  const { label, holds, open, toggle } = props;
  return (
    <button type="button" class="spread" aria-expanded={open} onClick={toggle}>
      <span class="row-text">
        <b>{label}</b> {!open && holds && <span class="muted small">{holds}</span>}
      </span>
      <Icon name={open ? "up" : "down"} size={18} />
    </button>
  );
}

function Words({ field, value, onChange }: FieldProps<string>) {
  const id = useId();
  const [hint, maxLength] = [field.hint ?? undefined, field.most ?? undefined];
  if (!field.multiline) {
    const placeholder = field.required ? undefined : "Optional";
    return (
      <TextField label={field.label} value={value ?? ""} {...{ hint, maxLength, placeholder, onChange }} />
    );
  }
  return (
    <div class="field">
      <label for={id} class="eyebrow">
        {field.label}
      </label>
      <textarea
        id={id}
        rows={6}
        maxLength={maxLength}
        value={value ?? ""}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      {hint && <p class="field-note">{hint}</p>}
    </div>
  );
}

/** An optional group is folded. One that may be left out altogether counts from when it is opened. */
function Group({ field, value, onChange }: FieldProps<Values>) {
  const [open, setOpen] = useState(false);
  const inside = (
    <>
      {field.hint && <p class="field-note">{field.hint}</p>}
      <FormFields form={field} values={value ?? {}} onChange={onChange} />
    </>
  );
  if (field.required) {
    return (
      <fieldset class="form-group stack">
        <legend class="eyebrow">{field.label}</legend>
        {inside}
      </fieldset>
    );
  }
  const removable = field.default == null;
  const changed = Object.keys(value ?? {}).length > 0;
  const toggle = () => {
    if (removable && !changed) onChange(open ? null : {});
    setOpen(!open);
  };
  const leaveOut = () => {
    onChange(null);
    setOpen(false);
  };
  return (
    <fieldset class="form-group form-fold stack" aria-label={field.label}>
      <FoldHead
        label={field.label}
        holds={value && summary(field.fields ?? [], value)}
        {...{ open, toggle }}
      />
      {open && inside}
      {open && removable && changed && (
        <Button variant="quiet" label={`Leave out ${field.label}`} onClick={leaveOut}>
          Leave out
        </Button>
      )}
    </fieldset>
  );
}

function Rows({ field, value, onChange }: FieldProps<Values[]>) {
  const rows = value ?? [];
  return (
    <fieldset class="stack tight">
      <legend class="eyebrow">{field.label}</legend>
      {field.hint && <p class="field-note">{field.hint}</p>}
      {rows.map((row, index) => (
        <fieldset key={index} class="form-group form-fold stack" aria-label={`${field.label} ${index + 1}`}>
          <div class="spread">
            <b>{index + 1}</b>
            <IconButton
              icon="trash"
              label={`Remove ${field.label} ${index + 1}`}
              disabled={rows.length <= (field.least ?? 0)}
              onClick={() => onChange(rows.filter((_, at) => at !== index))}
            />
          </div>
          <FormFields
            form={field}
            values={row}
            onChange={(changed) => onChange(rows.map((old, at) => (at === index ? changed : old)))}
          />
        </fieldset>
      ))}
      {rows.length < (field.most ?? Infinity) && (
        <Button icon="plus" label={`Add to ${field.label}`} onClick={() => onChange([...rows, {}])}>
          Add
        </Button>
      )}
    </fieldset>
  );
}

const CONTROLS = {
  number: NumberLine,
  text: Words,
  flag: Flag,
  choice: OneOf,
  choices: SomeOf,
  counts: Counts,
  dice: RealDice,
  group: Group,
  rows: Rows,
};
