import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { useRequest } from "../../../api/useRequest";
import { Button, dismissError, Screen, Sheet } from "../../../ui";

/** A screen with a way back, or a sheet that can be closed. */
export type Frame = { back: string; subtitle?: string } | { onClose: () => void };

interface Props {
  title: string;
  /** The verb on the button that submits. */
  action: string;
  danger?: boolean;
  ready?: boolean;
  onSubmit: () => Promise<unknown>;
  children: ComponentChildren;
}

/** Fields with one button under the thumb. A refusal is shown, and what was typed stays. */
export function Form({ action, danger, ready = true, onSubmit, children, ...frame }: Props & Frame) {
  const id = useId();
  const { run, busy } = useRequest();
  const submit = (event: Event) => {
    event.preventDefault();
    event.stopPropagation(); // a sheet's form may lie inside a screen's
    if (!ready) return;
    dismissError();
    void run(onSubmit);
  };
  const bar = (
    <Button variant={danger ? "danger" : "primary"} type="submit" form={id} disabled={!ready} busy={busy}>
      {action}
    </Button>
  );
  const form = (
    <form id={id} class="stack" onSubmit={submit}>
      {children}
    </form>
  );
  return "onClose" in frame ? (
    <Sheet {...frame} bar={bar}>
      {form}
    </Sheet>
  ) : (
    <Screen {...frame} bar={bar}>
      {form}
    </Screen>
  );
}
