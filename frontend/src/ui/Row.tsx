import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "../art/Icon";
import { Roundel } from "../art/Roundel";
import "./Row.css";

export interface RowProps {
  title: ComponentChildren;
  detail?: ComponentChildren;
  /** The leading picture is an icon, the roundel of a power, or any other `art`. */
  icon?: IconName;
  roundel?: string;
  art?: ComponentChildren;
  /** Trailing figure, or a control if the row itself is not tappable. */
  value?: ComponentChildren;
  href?: string;
  onClick?: () => void;
  /** With `onClick`: makes the row a toggle, ticked when true. */
  selected?: boolean;
  disabled?: boolean;
  power?: string;
}

export function RowText({ title, detail }: Pick<RowProps, "title" | "detail">) {
  return (
    <span class="row-text">
      <span class="row-title">{title}</span> {detail && <span class="muted small">{detail}</span>}
    </span>
  );
}

export function Row(props: RowProps) {
  const { title, detail, icon, roundel, value, href, onClick, selected, disabled, power } = props;
  const art = icon ? <Icon name={icon} /> : roundel ? <Roundel power={roundel} size={28} /> : props.art;
  const shared = { class: "row", "data-power": power };
  const content = (
    <>
      {art && (
        <span class="row-art" aria-hidden="true">
          {art}
        </span>
      )}
      <RowText title={title} detail={detail} /> {value != null && <span class="row-value">{value}</span>}
      {selected !== undefined && <span class="row-tick">{selected && <Icon name="check" size={16} />}</span>}
    </>
  );
  if (href && !disabled) {
    return (
      <a {...shared} href={href} onClick={onClick}>
        {content}
        <Icon name="forward" size={16} />
      </a>
    );
  }
  if (onClick || href) {
    return (
      <button {...shared} type="button" onClick={onClick} aria-pressed={selected} disabled={disabled}>
        {content}
      </button>
    );
  }
  return <div {...shared}>{content}</div>;
}
