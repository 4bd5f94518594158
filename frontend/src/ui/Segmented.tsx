import { useId } from "preact/hooks";
import "./Segmented.css";

export interface Choice<T> {
  value: T;
  label: string;
  disabled?: boolean;
}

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
