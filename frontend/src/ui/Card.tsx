import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { Button, type ButtonAction } from "./Button";
import "./Card.css";

interface CardProps {
  /** Also names the card as a region. */
  title?: string;
  /** Opposite the title, as a quiet button. */
  action?: ButtonAction | false;
  /** Whatever else stands there, such as a chip. */
  aside?: ComponentChildren;
  /** Gives the card that power's accent and edge. */
  power?: string;
  children?: ComponentChildren;
}

/** A panel. Rows and switches placed directly in it form a ruled list. */
export function Card({ title, action, aside, power, children }: CardProps) {
  const id = useId();
  return (
    <section class="card" data-power={power} aria-labelledby={title ? id : undefined}>
      {title && (
        <div class="card-head spread">
          <h2 id={id} class="eyebrow">
            {title}
          </h2>
          {aside}
          {action && (
            <Button variant="quiet" {...action}>
              {action.text}
            </Button>
          )}
        </div>
      )}
      {children}
    </section>
  );
}
