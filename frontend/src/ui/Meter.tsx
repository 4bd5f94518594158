import "./Meter.css";

interface MeterProps {
  label: string;
  value: number;
  max?: number;
  /** The value in words; "value of max" if left out. */
  text?: string;
  /** A tick on the bar, such as the victory target. */
  target?: number;
  power?: string;
}

export function Meter({ label, value, max = 1, text = `${value} of ${max}`, target, power }: MeterProps) {
  const share = (amount: number) => `${max > 0 ? Math.min(100, Math.max(0, (100 * amount) / max)) : 0}%`;
  return (
    // biome-ignore lint/a11y/useSemanticElements: a native meter can hold neither a caption nor a target
    <div
      class="meter"
      role="meter"
      aria-label={label}
      aria-valuemin={0}
      aria-valuemax={max}
      aria-valuenow={value}
      aria-valuetext={text}
      data-power={power}
    >
      <div class="spread small">
        <span>{label}</span>
        <b>{text}</b>
      </div>
      <div class="meter-track">
        <div class="meter-fill" style={{ width: share(value) }} />
        {target !== undefined && <div class="meter-target" style={{ left: share(target) }} />}
      </div>
    </div>
  );
}
