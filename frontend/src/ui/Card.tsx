import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import "./Card.css";

interface CardProps {
  /** Also names the card as a region. */
  title?: string;
  /** Opposite the title: a chip or a quiet button. */
  aside?: ComponentChildren;
  /** Gives the card that power's accent and edge. */
  power?: string;
  children?: ComponentChildren;
}

/** A panel. Rows and switches placed directly in it form a ruled list. */
export function Card({ title, aside, power, children }: CardProps) {
  const id = useId();
  return (
    <section class="card" data-power={power} aria-labelledby={title ? id : undefined}>
      {title && (
        <div class="card-head spread">
          <h2 id={id} class="eyebrow">
            {title}
          </h2>
          {aside}
        </div>
      )}
      {children}
    </section>
  );
}
