import type { ComponentChildren } from "preact";
import "../odds/Calculator.css";

export { Fold } from "../odds/Fold";

/** The frame around a form's optional sections. */
export function Folds({ children }: { children: ComponentChildren }) {
  return <div class="odds-folds">{children}</div>;
}
