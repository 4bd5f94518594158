import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "../art/Icon";
import "./Empty.css";

interface EmptyProps {
  title: string;
  icon?: IconName;
  action?: ComponentChildren;
  children?: ComponentChildren;
}

export function Empty({ title, icon, action, children }: EmptyProps) {
  return (
    <div class="empty">
      {icon && <Icon name={icon} size={64} />}
      <h2>{title}</h2>
      {children && <p class="muted">{children}</p>}
      {action}
    </div>
  );
}

/** Stays unseen for a moment, so that a quick answer does not flicker. */
export function Loading() {
  return (
    <div class="empty loading muted" role="status">
      <span class="spinner" />
      Loading
    </div>
  );
}
