import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../../ui";

interface FoldProps {
  title: string;
  /** What is set inside, so that nothing hidden changes the odds unannounced. */
  set?: (string | false | 0)[];
  children: ComponentChildren;
}

/** A section that is drawn only once it is opened. */
export function Fold({ title, set = [], children }: FoldProps) {
  const [open, setOpen] = useState(false);
  const summary = set.filter(Boolean).join(", ");
  return (
    <section class="odds-fold" aria-label={title}>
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
