import { signal } from "@preact/signals";
import { useId, useLayoutEffect } from "preact/hooks";
import { Icon } from "../art/Icon";
import "./toast.css";

interface ToastOptions {
  tone?: "info" | "error";
  action?: { label: string; onClick: () => void };
}

const BRIEF_MS = 4000;
const LONG_MS = 8000;

const shown = signal<(ToastOptions & { id: number; message: string }) | null>(null);
/** A modal makes the page behind it inert, so each sheet has an outlet and the newest outlet speaks. */
const outlets = signal<string[]>([]);

/** Shows a passing message in place of the last one. Errors and offers stay longer. */
export function toast(message: string, options: ToastOptions = {}): void {
  window.clearTimeout(shown.peek()?.id);
  const id = window.setTimeout(dismiss, options.action || options.tone === "error" ? LONG_MS : BRIEF_MS);
  shown.value = { ...options, id, message };
}

function dismiss(): void {
  window.clearTimeout(shown.peek()?.id);
  shown.value = null;
}

/** A refusal must not outlast the next attempt. */
export function dismissError(): void {
  if (shown.peek()?.tone === "error") dismiss();
}

export function Toasts() {
  const outlet = useId();
  useLayoutEffect(() => {
    outlets.value = [...outlets.value, outlet];
    return () => {
      outlets.value = outlets.value.filter((other) => other !== outlet);
    };
  }, [outlet]);
  const current = outlets.value.at(-1) === outlet ? shown.value : null;
  const act = () => {
    dismiss();
    current?.action?.onClick();
  };
  return (
    <div class="toasts" aria-live="polite">
      {current && (
        <div key={current.id} class="toast" role={current.tone === "error" ? "alert" : "status"}>
          {current.tone === "error" && <Icon name="warning" />}
          <p>{current.message}</p>
          {current.action && (
            <button type="button" onClick={act}>
              {current.action.label}
            </button>
          )}
        </div>
      )}
    </div>
  );
}
