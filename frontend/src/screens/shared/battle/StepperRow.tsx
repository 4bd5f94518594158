import type { ComponentProps } from "preact";
import { Row, Stepper } from "../../../ui";

type StepperRowProps = Pick<ComponentProps<typeof Row>, "detail" | "art" | "power"> &
  Omit<ComponentProps<typeof Stepper>, "label"> & { title: string; label?: string };

/** A row with a number to step. The stepper is named after the title, unless it has a `label`. */
export function StepperRow({ title, detail, art, power, label, ...stepper }: StepperRowProps) {
  const value = <Stepper label={label ?? title.toLowerCase()} {...stepper} />;
  return <Row {...{ title, detail, art, power, value }} />;
}
