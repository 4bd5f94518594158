import type { Tone } from "./Chip";
import "./Stat.css";

interface StatProps {
  label: string;
  value: string | number;
  /** Small text after the numeral, such as "IPCs" or "of 15". */
  unit?: string;
  large?: boolean;
  tone?: Tone;
}

/** A big numeral, in a group named by its label. */
export function Stat({ label, value, unit, large, tone }: StatProps) {
  return (
    <fieldset class="stat" data-large={large || undefined} data-tone={tone}>
      <legend class="eyebrow">{label}</legend>
      <b>{value}</b> {unit && <span class="muted small">{unit}</span>}
    </fieldset>
  );
}
