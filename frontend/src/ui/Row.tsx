import type { ComponentChildren } from "preact";
import { Icon } from "../art/Icon";
import "./Row.css";

interface RowProps {
  title: ComponentChildren;
  detail?: ComponentChildren;
  /** Leading picture: a roundel, silhouette or icon. */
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

export function Row({ title, detail, art, value, href, onClick, selected, disabled, power }: RowProps) {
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
