import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { useRequest } from "../../../api/useRequest";
import { dismissError, Screen, Sheet } from "../../../ui";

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
  const variant = danger ? "danger" : "primary";
  const main = { text: action, variant, type: "submit", form: id, disabled: !ready, busy } as const;
  const form = (
    <form id={id} class="stack" onSubmit={submit}>
      {children}
    </form>
  );
  return "onClose" in frame ? (
    <Sheet {...frame} main={main}>
      {form}
    </Sheet>
  ) : (
    <Screen {...frame} main={main}>
      {form}
    </Screen>
  );
}
