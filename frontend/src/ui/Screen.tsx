import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "./Button";
import "./Screen.css";

interface ScreenProps {
  title: string;
  subtitle?: ComponentChildren;
  /** Before the title: a roundel or the mark. */
  art?: ComponentChildren;
  /** Where the back button leads: an address or a handler. */
  back?: string | (() => void);
  /** At the end of the header: one to three icon buttons. */
  actions?: ComponentChildren;
  /** The action bar under the thumb. Put the main action last. */
  bar?: ComponentChildren;
  /** A `Tabs` bar, below the action bar. */
  tabs?: ComponentChildren;
  /** The power whose colour is the accent. */
  power?: string;
  /** Use a laptop's or television's whole width. */
  wide?: boolean;
  children?: ComponentChildren;
}

/** Publishes the footer's height, which toasts and scrolling stay clear of. */
function useBarHeight() {
  const footer = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => {
      document.documentElement.style.setProperty("--bar-height", `${footer.current?.offsetHeight ?? 0}px`);
    });
    if (footer.current) observer.observe(footer.current);
    return () => observer.disconnect();
  }, []);
  return footer;
}

export function Screen({
  title,
  subtitle,
  art,
  back,
  actions,
  bar,
  tabs,
  power,
  wide,
  children,
}: ScreenProps) {
  const footer = useBarHeight();
  useEffect(() => {
    document.title = title === "Referee" ? title : `${title} · Referee`;
  }, [title]);
  // The same button does something else under another heading, as End turn does in the next turn.
  const meaning = typeof subtitle === "string" ? `${title} ${subtitle}` : title;
  return (
    <div class="screen" data-power={power} data-wide={wide || undefined}>
      <header class="screen-header">
        {back && (
          <IconButton
            icon="back"
            label="Back"
            {...(typeof back === "string" ? { href: back } : { onClick: back })}
          />
        )}
        {art}
        <div class="screen-title">
          <h1>{title}</h1>
          {subtitle && <p>{subtitle}</p>}
        </div>
        {actions && <div class="screen-actions">{actions}</div>}
      </header>
      <main class="screen-body" data-meaning={meaning}>
        {children}
      </main>
      <footer class="screen-footer" ref={footer}>
        {bar && (
          <div class="action-bar" data-meaning={meaning}>
            {bar}
          </div>
        )}
        {tabs}
      </footer>
    </div>
  );
}
