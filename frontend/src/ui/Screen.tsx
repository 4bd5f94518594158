import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Fetched } from "../api/useFetched";
import { ActionBar, type BarProps } from "./ActionBar";
import { IconButton } from "./Button";
import { Pending } from "./Pending";
import "./Screen.css";

interface ScreenProps extends BarProps {
  title: string;
  subtitle?: ComponentChildren;
  /** Before the title: a roundel or the mark. */
  art?: ComponentChildren;
  /** Where the back button leads: an address or a handler. */
  back?: string | (() => void);
  /** At the end of the header: one to three icon buttons. */
  actions?: ComponentChildren;
  /** A `Tabs` bar, below the action bar. */
  tabs?: ComponentChildren;
  /** The power whose colour is the accent. */
  power?: string;
  /** Use a laptop's or television's whole width. */
  wide?: boolean;
  /** Shows the wait for this, or its failure, in place of the children. */
  awaiting?: Fetched<unknown>;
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

export function Screen(props: ScreenProps) {
  const { title, subtitle, art, back, actions, main, bar, tabs, power, wide, awaiting, children } = props;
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
        {awaiting ? <Pending fetched={awaiting} /> : children}
      </main>
      <footer class="screen-footer" ref={footer}>
        <ActionBar main={main} bar={bar} meaning={meaning} />
        {tabs}
      </footer>
    </div>
  );
}
