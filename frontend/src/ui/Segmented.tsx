import { useId } from "preact/hooks";
import "./Segmented.css";

export interface Choice<T> {
  value: T;
  label: string;
  disabled?: boolean;
}

export const YES_OR_NO = [
  { value: true, label: "Yes" },
  { value: false, label: "No" },
];

/** Labels by value, as a `Select` or `Segmented` takes them. */
export function choices<T extends string>(labels: Record<T, string>): Choice<T>[] {
  return (Object.keys(labels) as T[]).map((value) => ({ value, label: labels[value] }));
}

/** Things with an id and a name, such as powers, as choices. */
export const byName = (things: readonly { id: string; name: string }[]) =>
  things.map(({ id, name }) => ({ value: id, label: name }));

export interface ChoiceProps<T> {
  label: string;
  /** Keep the label for screen readers only. */
  hideLabel?: boolean;
  options: readonly Choice<T>[];
  value: T | null | undefined;
  onChange: (value: T) => void;
}

/** One of two to four short options, as radio buttons. */
export function Segmented<T extends string | number | boolean>({
  label,
  hideLabel,
  options,
  value,
  onChange,
}: ChoiceProps<T>) {
  const name = useId();
  return (
    <fieldset class="segmented">
      <legend class={hideLabel ? "visually-hidden" : "eyebrow"}>{label}</legend>
      <div>
        {options.map((option) => (
          <label key={String(option.value)}>
            <input
              type="radio"
              class="overlay-input"
              name={name}
              checked={option.value === value}
              disabled={option.disabled}
              onChange={() => onChange(option.value)}
            />
            <span>{option.label}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
