import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import "./Settled.css";

const DOUBLE_TAP_MS = 500;

interface SettledProps {
  /** What the controls inside answer. */
  on: unknown;
  disabled?: boolean;
  children: ComponentChildren;
}

/** Ignores taps for a moment whenever `on` changes, so that a double tap never answers the next question. */
export function Settled({ on, disabled, children }: SettledProps) {
  const [settled, setSettled] = useState<{ on: unknown } | null>(null);
  useEffect(() => {
    setSettled(null);
    const timer = window.setTimeout(() => setSettled({ on }), DOUBLE_TAP_MS);
    return () => window.clearTimeout(timer);
  }, [on]);
  return (
    <fieldset class="settled" role="none" disabled={disabled || !settled || settled.on !== on}>
      {children}
    </fieldset>
  );
}
