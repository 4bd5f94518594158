import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import type { Fetched } from "../api/useFetched";
import { ActionBar, type BarProps } from "./ActionBar";
import { IconButton } from "./Button";
import { Pending } from "./Pending";
import { Toasts } from "./toast";
import { useBack } from "./useBack";
import "./Sheet.css";

interface SheetProps extends BarProps {
  title: string;
  /** Leave it out to show the sheet for as long as it is rendered. */
  open?: boolean;
  /** Asked for by the close button, Back, Escape or a tap outside. */
  onClose: () => void;
  /** In place of `main`: the text of a button that closes the sheet. */
  done?: string;
  /** Keep the full height, for content that grows and shrinks such as search results. */
  tall?: boolean;
  power?: string;
  /** Shows the wait for this, or its failure, in place of the children. */
  awaiting?: Fetched<unknown>;
  children?: ComponentChildren;
}

function OpenSheet({ title, onClose, main, bar, done, tall, power, awaiting, children }: SheetProps) {
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  useBack(true, onClose, { sheet: true });
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape is the keyboard's tap outside, and arrives as `close`
    <dialog
      ref={dialog}
      class="sheet"
      aria-labelledby={id}
      data-power={power}
      data-meaning={title}
      onClose={() => dialog.current && onClose()}
      onClick={(event) => event.target === dialog.current && onClose()}
    >
      <div class="sheet-panel" data-tall={tall || undefined}>
        <div class="sheet-head spread">
          <h2 id={id} tabIndex={-1}>
            {title}
          </h2>
          <IconButton icon="close" label="Close" onClick={onClose} />
        </div>
        <div class="sheet-body">{awaiting ? <Pending fetched={awaiting} /> : children}</div>
        <ActionBar main={done ? { text: done, onClick: onClose } : main} bar={bar} />
      </div>
      <Toasts />
    </dialog>
  );
}

/** A modal that rises from the bottom of a phone, and is centred on a laptop. */
export function Sheet({ open = true, ...props }: SheetProps) {
  return open ? <OpenSheet {...props} /> : null;
}
