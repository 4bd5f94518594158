import { useId, useState } from "preact/hooks";
import { IconButton, Select } from "../ui";
import type { FieldProps } from "./types";
import { outOfRange } from "./values";

const COUNTS_IN_VIEW = 8;

const parse = (text: string) => (text === "" ? null : Number(text));

/** A number to step or to type. The buttons also reach below zero, where a digit pad cannot. */
export function NumberLine({ field, value, onChange }: FieldProps<number>) {
  const id = useId();
  const [typed, setTyped] = useState("");
  const { label, whole = true } = field;
  const [least, most] = [field.least ?? -Infinity, field.most ?? Infinity];
  const step = (by: number) => onChange(Math.min(most, Math.max(least, (value ?? 0) + by)));
  const error = value === null ? undefined : outOfRange(field, value);
  const note = error ?? field.hint;
  return (
    <div class="form-number spread">
      <div class="row-text">
        <label for={id}>{label}</label>
        {note && (
          <span id={`${id}-note`} class="field-note" role={error ? "alert" : undefined}>
            {note}
          </span>
        )}
      </div>
      <div class="stepper">
        <IconButton
          icon="minus"
          repeats
          label={`Decrease ${label}`}
          disabled={value !== null && value <= least}
          onClick={() => step(-1)}
        />
        <input
          id={id}
          type="number"
          step={whole ? 1 : "any"}
          inputMode={least < 0 ? undefined : whole ? "numeric" : "decimal"}
          placeholder={field.required ? "?" : "–"}
          aria-required={field.required}
          aria-invalid={error ? true : undefined}
          aria-describedby={note ? `${id}-note` : undefined}
          value={parse(typed) === value ? typed : (value ?? "")}
          onFocus={(event) => event.currentTarget.select()}
          onInput={({ currentTarget }) => {
            setTyped(currentTarget.value);
            onChange(parse(currentTarget.value));
          }}
        />
        <IconButton
          icon="plus"
          repeats
          label={`Increase ${label}`}
          disabled={value !== null && value >= most}
          onClick={() => step(1)}
        />
      </div>
    </div>
  );
}

/** A number for each choice. Of a long list, only those picked so far are in view. */
export function Counts({ field, value, onChange }: FieldProps<Record<string, number | null>>) {
  const counts = value ?? {};
  const all = field.choices ?? [];
  const inView = all.filter((choice) => all.length <= COUNTS_IN_VIEW || choice.value in counts);
  const others = all.filter((choice) => !inView.includes(choice));
  const each = { ...field, hint: null, required: false, least: field.least === 1 ? 0 : field.least };
  return (
    <fieldset class="stack tight">
      <legend class="eyebrow">{field.label}</legend>
      {field.hint && <p class="field-note">{field.hint}</p>}
      {inView.map(({ value: key, label }) => (
        <NumberLine
          key={key}
          field={{ ...each, label }}
          value={counts[key] ?? null}
          onChange={(count) => onChange({ ...counts, [key]: count })}
        />
      ))}
      {others.length > 0 && (
        <Select
          hideLabel
          label={`Add to ${field.label}`}
          options={[{ value: "", label: "Add…", disabled: true }, ...others]}
          value=""
          onChange={(key) => onChange({ ...counts, [key]: Math.max(1, field.least ?? 1) })}
        />
      )}
    </fieldset>
  );
}
