import type { ComponentChildren } from "preact";
import { Button, type ButtonAction } from "./Button";

export interface BarProps {
  /** The main action, by default a primary button. It comes last in the action bar, under the thumb. */
  main?: ButtonAction | false | null;
  /** Whatever else the action bar holds. */
  bar?: ComponentChildren;
}

/** The foot of a screen or a sheet. `meaning` is for the tap guard. */
export function ActionBar({ main, bar, meaning }: BarProps & { meaning?: string }) {
  if (!main && !bar) return null;
  return (
    <div class="action-bar" data-meaning={meaning}>
      {bar}
      {main && (
        <Button variant="primary" {...main}>
          {main.text}
        </Button>
      )}
    </div>
  );
}
