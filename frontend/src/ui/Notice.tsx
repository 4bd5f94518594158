import type { ComponentChildren } from "preact";
import { Icon } from "../art/Icon";
import "./Notice.css";

const LOOKS = {
  info: { icon: "info", colour: "accent" },
  success: { icon: "check", colour: "good" },
  warning: { icon: "warning", colour: "warning" },
  error: { icon: "warning", colour: "danger" },
} as const;

interface NoticeProps {
  tone?: keyof typeof LOOKS;
  title?: string;
  /** A button under the text. */
  action?: ComponentChildren;
  children?: ComponentChildren;
}

export function Notice({ tone = "info", title, action, children }: NoticeProps) {
  return (
    <div class="notice" data-tone={LOOKS[tone].colour} role={tone === "error" ? "alert" : "status"}>
      <Icon name={LOOKS[tone].icon} />
      <div>
        {title && <strong>{title}</strong>}
        {children}
        {action && <div class="notice-action cluster">{action}</div>}
      </div>
    </div>
  );
}
