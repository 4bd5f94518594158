import { IconButton } from "./Button";
import "./Stepper.css";

interface StepperProps {
  /** Not shown. Names the group, and its buttons "Decrease …" and "Increase …". */
  label: string;
  value: number;
  onChange: (value: number) => void;
  min?: number;
  max?: number;
  step?: number;
}

export function Stepper({ label, value, onChange, min = 0, max = Infinity, step = 1 }: StepperProps) {
  return (
    <fieldset class="stepper" aria-label={label} data-repeats>
      <IconButton
        icon="minus"
        label={`Decrease ${label}`}
        disabled={value <= min}
        onClick={() => onChange(Math.max(min, value - step))}
      />
      <output>{value}</output>
      <IconButton
        icon="plus"
        label={`Increase ${label}`}
        disabled={value >= max}
        onClick={() => onChange(Math.min(max, value + step))}
      />
    </fieldset>
  );
}
