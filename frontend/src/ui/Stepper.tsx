import { IconButton } from "./Button";
import { Row, type RowProps } from "./Row";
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

type StepperRowProps = Pick<RowProps, "detail" | "roundel" | "art" | "power"> &
  Omit<StepperProps, "label"> & { title: string; label?: string };

/** A row with a number to step. The stepper is named after the title, unless it has a `label`. */
export function StepperRow({ title, detail, roundel, art, power, label, ...stepper }: StepperRowProps) {
  const value = <Stepper label={label ?? title.toLowerCase()} {...stepper} />;
  return <Row {...{ title, detail, roundel, art, power, value }} />;
}
