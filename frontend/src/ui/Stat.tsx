import type { Tone } from "./Chip";
import "./Stat.css";

interface StatProps {
  label: string;
  value: string | number;
  /** Small text after the numeral, such as "IPCs", which beside a 1 loses its "s". */
  unit?: string;
  large?: boolean;
  tone?: Tone;
}

/** A big numeral, in a group named by its label. */
export function Stat({ label, value, unit, large, tone }: StatProps) {
  const shown = /^[+−]?1$/.test(`${value}`) ? unit?.replace(/^(\w+)s$/, "$1") : unit;
  return (
    <fieldset class="stat" data-large={large || undefined} data-tone={tone}>
      <legend class="eyebrow">{label}</legend>
      <b>{value}</b> {shown && <span class="muted small">{shown}</span>}
    </fieldset>
  );
}
