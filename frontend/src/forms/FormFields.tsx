import type { FunctionComponent } from "preact";
import { useId, useState } from "preact/hooks";
import { Button, Icon, IconButton, TextField } from "../ui";
import { Flag, OneOf, SomeOf } from "./Choices";
import { Counts, NumberLine } from "./Numbers";
import { RealDice } from "./RealDice";
import type { FieldProps, FormField, Values } from "./types";
import { shown, summary } from "./values";
import "./forms.css";

interface FormFieldsProps {
  form: { fields?: readonly FormField[] };
  values: Values;
  onChange: (values: Values) => void;
}

/** Draws any form that the service describes. `toAction` turns its values into the action. */
export function FormFields({ form, values, onChange }: FormFieldsProps) {
  return (
    <div class="form-fields stack">
      {form.fields?.map((field) => {
        const Control = CONTROLS[field.kind] as FunctionComponent<FieldProps<unknown>>;
        return (
          <Control
            key={field.name}
            field={field}
            value={shown(field, values)}
            onChange={(value) => onChange({ ...values, [field.name]: value })}
          />
        );
      })}
    </div>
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
      <button type="button" class="spread" aria-expanded={open} onClick={toggle}>
        <span class="row-text">
          <b>{field.label}</b>{" "}
          {!open && value && <span class="muted small">{summary(field.fields ?? [], value)}</span>}
        </span>
        <Icon name={open ? "up" : "down"} size={18} />
      </button>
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
