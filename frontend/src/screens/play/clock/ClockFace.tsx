import { useTable } from "../../../table/useTable";
import { useClock } from "../../shared/clock/useClock";
import { type Span, shown } from "../../shared/clock/words";
import "./ClockFace.css";

function Line({ label, span }: { label: string; span: Span }) {
  const { text, sense } = shown(span);
  return (
    <span role="timer" aria-label={`${label} time ${sense}`} data-over={sense === "over" || undefined}>
      <small>{label}</small> <b>{text}</b>
    </span>
  );
}

/** The turn's and the game's time, sized in em. It is nothing at a table that uses no clock. */
export function ClockFace() {
  const { href } = useTable();
  const clock = useClock();
  if (!clock) return null;
  return (
    <a class="clock-face" href={href("/clock")}>
      {clock.status === "running" && <Line label="Turn" span={clock.turn} />}
      {(clock.status === "paused" || clock.status === "idle") && <small>Paused</small>}
      <Line label="Game" span={clock.game} />
    </a>
  );
}
