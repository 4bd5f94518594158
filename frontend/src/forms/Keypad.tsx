import { useState } from "preact/hooks";
import { Button, IconButton } from "../ui";
import type { FieldsProps, FormField } from "./types";
import { outOfRange, shown } from "./values";

const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0];

/** A few numbers side by side over their own keys, since a phone's keyboard would cover the odds and Roll. */
export function Keypad({ fields, values, onChange }: FieldsProps) {
  const numberOf = (field: FormField) => shown(field, values) as number | null;
  const first = fields.find((field) => field.required && numberOf(field) === null) ?? fields[0];
  // The first key after choosing a number replaces it.
  const [{ name, fresh }, choose] = useState({ name: first?.name, fresh: true });
  const chosen = fields.find((field) => field.name === name);
  if (!chosen) return null;
  const set = (field: FormField, value: number | null) => {
    choose({ name: field.name, fresh: false });
    onChange({ ...values, [field.name]: value });
  };
  const press = (digit: number) => {
    const longer = 10 * (numberOf(chosen) ?? 0) + digit;
    set(chosen, fresh || longer > (chosen.most ?? Infinity) ? digit : longer);
  };
  const errorOf = (field: FormField) => {
    const value = numberOf(field);
    return value === null ? undefined : outOfRange(field, value);
  };
  const note = errorOf(chosen) ?? chosen.hint;
  return (
    <div class="stack tight">
      <div class="form-slots">
        {fields.map((field) => (
          <label key={field.name} data-chosen={field === chosen || undefined}>
            <span class="small">{field.label}</span>
            <input
              type="number"
              inputMode="none"
              placeholder={field.required ? "?" : "–"}
              aria-required={field.required}
              aria-invalid={errorOf(field) ? true : undefined}
              value={numberOf(field) ?? ""}
              onClick={() => choose({ name: field.name, fresh: true })}
              onFocus={({ currentTarget }) => {
                choose({ name: field.name, fresh: true });
                currentTarget.select();
              }}
              onInput={({ currentTarget: { value } }) => set(field, value === "" ? null : Number(value))}
            />
          </label>
        ))}
      </div>
      <fieldset class="form-keys form-digits" aria-label={`Keys for ${chosen.label}`} data-repeats>
        {DIGITS.map((digit) => (
          <Button key={digit} onClick={() => press(digit)}>
            {digit}
          </Button>
        ))}
        <IconButton
          icon="backspace"
          label="Delete last digit"
          variant="secondary"
          onClick={() => set(chosen, Math.floor((numberOf(chosen) ?? 0) / 10) || null)}
        />
      </fieldset>
      {fields.some((field) => field.hint || errorOf(field)) && (
        <p class="field-note form-slot-note">{note}</p>
      )}
    </div>
  );
}
