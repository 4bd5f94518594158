import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "../art/Icon";
import "./Chip.css";

export type Tone = "accent" | "good" | "warning" | "danger";

interface ChipProps {
  tone?: Tone;
  icon?: IconName;
  power?: string;
  /** Makes it a full-size button. */
  onClick?: () => void;
  /** With `onClick`: makes it a toggle. */
  selected?: boolean;
  children: ComponentChildren;
}

export function Chip({ tone, icon, power, onClick, selected, children }: ChipProps) {
  const shared = { class: "chip", "data-tone": tone ?? (power && "accent"), "data-power": power };
  const content = (
    <>
      {icon && <Icon name={icon} size={15} />}
      {children}
    </>
  );
  return onClick ? (
    <button {...shared} type="button" aria-pressed={selected} onClick={onClick}>
      {content}
    </button>
  ) : (
    <span {...shared}>{content}</span>
  );
}
