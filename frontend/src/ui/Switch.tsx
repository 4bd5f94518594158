import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { RowText } from "./Row";
import "./Switch.css";

interface SwitchProps {
  label: string;
  detail?: ComponentChildren;
  checked: boolean;
  onChange: (checked: boolean) => void;
  disabled?: boolean;
}

/** A whole row that turns something on or off. */
export function Switch({ label, detail, checked, onChange, disabled }: SwitchProps) {
  const id = useId();
  return (
    <button
      type="button"
      class="row"
      role="switch"
      aria-checked={checked}
      aria-label={label}
      aria-describedby={detail ? id : undefined}
      disabled={disabled}
      onClick={() => onChange(!checked)}
    >
      <RowText title={label} detail={detail && <span id={id}>{detail}</span>} />
      <span class="switch" />
    </button>
  );
}
