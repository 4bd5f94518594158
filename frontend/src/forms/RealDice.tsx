import { Button, DiceRow, IconButton, Switch } from "../ui";
import type { FieldProps } from "./types";

/** Off, the service rolls. How many dice it takes may depend on the first ones, so the list is open. */
export function RealDice({ field, value, onChange }: FieldProps<number[]>) {
  return (
    <fieldset class="stack tight" aria-label={field.label}>
      {field.required ? (
        <legend class="eyebrow">{field.label}</legend>
      ) : (
        <Switch
          label={field.label}
          detail={field.hint ?? (value ? "Tap each face, in order" : "Off: Referee rolls")}
          checked={value !== null}
          onChange={(on) => onChange(on ? [] : null)}
        />
      )}
      {value && (
        <>
          <div class="spread">
            <DiceRow label="Dice entered" dice={value.map((face) => ({ face }))} />
            <IconButton
              icon="backspace"
              label="Delete last die"
              variant="secondary"
              disabled={value.length === 0}
              onClick={() => onChange(value.slice(0, -1))}
            />
          </div>
          <div class="form-keys columns">
            {[1, 2, 3, 4, 5, 6].map((face) => (
              <Button key={face} onClick={() => onChange([...value, face])}>
                {face}
              </Button>
            ))}
          </div>
        </>
      )}
    </fieldset>
  );
}
