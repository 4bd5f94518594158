import { useState } from "preact/hooks";
import { digits } from "../../shared/clock/words";
import { useInterval } from "../../shared/useInterval";

/** `ends` is by this phone's own clock. */
export function Countdown({ ends }: { ends: number }) {
  const [, redraw] = useState(0);
  useInterval(() => redraw(Date.now()), 1000);
  const left = (ends - Date.now()) / 1000;
  return (
    <span role="timer" aria-label="Round clock">
      <b>{digits(Math.abs(left))}</b> {left > 0 ? "left" : "over"}
    </span>
  );
}
