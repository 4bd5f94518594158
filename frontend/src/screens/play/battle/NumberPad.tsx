import "./NumberPad.css";

interface NumberPadProps {
  label: string;
  from: number;
  to: number;
  /** A key's accessible name, such as "2 hits". */
  name: (value: number) => string;
  chosen?: number | null;
  disabled?: boolean;
  onChoose: (value: number) => void;
}

/** A key for each number, so that any of them takes one tap. */
export function NumberPad({ label, from, to, name, chosen, disabled, onChoose }: NumberPadProps) {
  return (
    <fieldset class="number-pad" aria-label={label} disabled={disabled}>
      {Array.from({ length: to - from + 1 }, (_, at) => from + at).map((value) => (
        <button
          key={value}
          type="button"
          class="button"
          data-variant={value === chosen ? "primary" : "secondary"}
          aria-label={name(value)}
          aria-pressed={chosen === undefined ? undefined : value === chosen}
          onClick={() => onChoose(value)}
        >
          {value}
        </button>
      ))}
    </fieldset>
  );
}
