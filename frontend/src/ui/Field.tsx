import type { ComponentChildren, InputHTMLAttributes } from "preact";
import { useId, useState } from "preact/hooks";
import { Icon, type IconName } from "../art/Icon";
import type { ChoiceProps } from "./Segmented";
import "./Field.css";

interface Labels {
  label: string;
  /** Keep the label for screen readers only. */
  hideLabel?: boolean;
  hint?: string;
  error?: string;
}

interface Wiring {
  id: string;
  "aria-describedby"?: string;
  "aria-invalid"?: true;
}

function Field({
  label,
  hideLabel,
  hint,
  error,
  icon,
  control,
}: Labels & { icon?: IconName; control: (wiring: Wiring) => ComponentChildren }) {
  const id = useId();
  const note = error || hint;
  return (
    <div class="field">
      <label for={id} class={hideLabel ? "visually-hidden" : "eyebrow"}>
        {label}
      </label>
      <div class="field-box">
        {control({ id, "aria-describedby": note && `${id}-note`, "aria-invalid": error ? true : undefined })}
        {icon && <Icon name={icon} size={20} />}
      </div>
      {note && (
        <p id={`${id}-note`} class="field-note" role={error ? "alert" : undefined}>
          {note}
        </p>
      )}
    </div>
  );
}

type Native = Pick<
  InputHTMLAttributes,
  | "placeholder"
  | "maxLength"
  | "required"
  | "disabled"
  | "readOnly"
  | "name"
  | "autoFocus"
  | "autoComplete"
  | "autoCapitalize"
  | "spellcheck"
  | "inputMode"
  | "enterKeyHint"
  | "onBlur"
>;

interface TextFieldProps extends Labels, Native {
  value: string;
  /** Called at every keystroke. */
  onChange: (value: string) => void;
  type?: "text" | "search" | "password" | "email" | "url" | "date";
  icon?: IconName;
}

export function TextField({
  label,
  hideLabel,
  hint,
  error,
  icon,
  onChange,
  type = "text",
  ...native
}: TextFieldProps) {
  return (
    <Field
      {...{ label, hideLabel, hint, error, icon }}
      control={(wiring) => (
        <input
          type={type as "text"}
          autoComplete="off"
          {...wiring}
          {...native}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      )}
    />
  );
}

export function SearchField(props: Omit<TextFieldProps, "type" | "icon">) {
  return (
    <TextField
      type="search"
      icon="search"
      hideLabel
      placeholder={props.label}
      spellcheck={false}
      {...props}
    />
  );
}

interface NumberFieldProps extends Labels, Native {
  /** Null while the field holds no number. */
  value: number | null;
  onChange: (value: number | null) => void;
  min?: number;
  max?: number;
  /** The least and the most. What is typed outside them stays in sight, marked as wrong, and gives null. */
  range?: readonly [number, number];
}

const parse = (text: string) => (text === "" ? null : Number(text));

function objection(number: number | null, range?: readonly [number, number]): string | undefined {
  if (number === null || !range) return;
  if (number < range[0]) return `At least ${range[0]}`;
  if (number > range[1]) return `At most ${range[1]}`;
  if (!Number.isInteger(number)) return "A whole number";
}

/** A whole number. A `min` of zero or more brings up the phone's digit pad, which has no minus. */
export function NumberField(props: NumberFieldProps) {
  const { label, hideLabel, hint, error, value, onChange, range, ...given } = props;
  const native = range ? { ...given, min: range[0], max: range[1] } : given;
  const [typed, setTyped] = useState("");
  const wrong = !value && objection(parse(typed), range);
  const type = (text: string) => {
    setTyped(text);
    onChange(objection(parse(text), range) ? null : parse(text));
  };
  return (
    <Field
      {...{ label, hideLabel, hint }}
      error={wrong || error}
      control={(wiring) => (
        <input
          type="number"
          inputMode={(native.min ?? -1) >= 0 ? "numeric" : undefined}
          {...wiring}
          {...native}
          value={wrong || parse(typed) === value ? typed : (value ?? "")}
          onInput={(event) => type(event.currentTarget.value)}
        />
      )}
    />
  );
}

export function Select<T extends string | number>({
  options,
  value,
  onChange,
  disabled,
  ...labels
}: ChoiceProps<T> & Labels & { disabled?: boolean }) {
  const choose = (text: string) => {
    const option = options.find((candidate) => String(candidate.value) === text);
    if (option) onChange(option.value);
  };
  return (
    <Field
      {...labels}
      icon="down"
      control={(wiring) => (
        <select
          {...wiring}
          disabled={disabled}
          value={value ?? ""}
          onChange={(event) => choose(event.currentTarget.value)}
        >
          {options.map((option) => (
            <option key={option.value} value={option.value} disabled={option.disabled}>
              {option.label}
            </option>
          ))}
        </select>
      )}
    />
  );
}

/** Why a rule is overridden or a figure is corrected. */
export function LogReasonField(props: { value: string; onChange: (reason: string) => void }) {
  return <TextField label="Reason" hint="It stays in the log." maxLength={200} {...props} />;
}
