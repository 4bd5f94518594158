import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../art/Icon";
import "./Fold.css";

interface FoldProps {
  title: string;
  /** What is set inside, so that nothing hidden takes effect unannounced. */
  set?: (string | false | 0)[];
  children: ComponentChildren;
}

/** A section that is drawn only once it is opened. */
export function Fold({ title, set = [], children }: FoldProps) {
  const [open, setOpen] = useState(false);
  const summary = set.filter(Boolean).join(", ");
  return (
    <section class="fold" aria-label={title}>
      <button type="button" class="spread" aria-expanded={open} onClick={() => setOpen(!open)}>
        <span>
          <b>{title}</b> {summary && <span class="small">{summary}</span>}
        </span>
        <Icon name={open ? "up" : "down"} size={18} />
      </button>
      {open && <div class="stack">{children}</div>}
    </section>
  );
}

/** The frame around a form's folds. */
export function Folds({ children }: { children: ComponentChildren }) {
  return <div class="tile">{children}</div>;
}
