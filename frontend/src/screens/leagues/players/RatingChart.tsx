import { useEffect, useRef } from "preact/hooks";
import uPlot from "uplot";
import "uplot/dist/uPlot.min.css";
import type { Api } from "../../../api/types";
import { useSize } from "../../../ui/useSize";
import { day, noonOf } from "../words";

const DAY_SECONDS = 86_400;
const STEPS = [1, 2, 7, 14, 30, 61, 91, 182, 365, 730, 1825, 3650].map((days) => days * DAY_SECONDS);
const DAY_AND_MONTH = new Intl.DateTimeFormat(undefined, { day: "numeric", month: "short" });
const MONTH_AND_YEAR = new Intl.DateTimeFormat(undefined, { month: "short", year: "numeric" });

interface Props {
  /** The rating after each day of games. */
  history: Api<"RatingPoint">[];
  start: number;
}

/** A line that sets out from the league's starting rating, the day before the first game. */
export function RatingChart({ history, start }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const size = useSize(frame);
  useEffect(() => {
    const element = frame.current;
    if (!element || !size) return;
    const token = (name: string) => () => getComputedStyle(element).getPropertyValue(name);
    const axis = {
      stroke: token("--muted"),
      font: `${0.75 * size.em}px ${getComputedStyle(element).fontFamily}`,
      ticks: { show: false },
    };
    const days = history.map((point) => noonOf(point.day).getTime() / 1000);
    const dates = (_: uPlot, ticks: number[], __: number, ___: number, step: number) =>
      ticks.map((tick) => (step < 30 * DAY_SECONDS ? DAY_AND_MONTH : MONTH_AND_YEAR).format(tick * 1000));
    const options: uPlot.Options = {
      ...size,
      padding: [8, 1.75 * size.em, 0, 0],
      legend: { show: false },
      cursor: { show: false },
      axes: [
        {
          ...axis,
          grid: { show: false },
          size: 1.75 * size.em,
          space: 4.5 * size.em,
          incrs: STEPS,
          values: dates,
        },
        {
          ...axis,
          grid: { stroke: token("--line"), width: 1 },
          size: 2.5 * size.em,
          incrs: [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000],
          values: (_, ticks) => ticks.map(String),
        },
      ],
      series: [{}, { stroke: token("--accent"), width: 2.5, points: { fill: token("--accent") } }],
    };
    const times = [(days[0] ?? 0) - DAY_SECONDS, ...days];
    const plot = new uPlot(options, [times, [start, ...history.map(({ rating }) => rating)]], element);
    // A canvas does not follow the colour scheme by itself.
    const scheme = matchMedia("(prefers-color-scheme: dark)");
    const redraw = () => plot.redraw();
    scheme.addEventListener("change", redraw);
    return () => {
      scheme.removeEventListener("change", redraw);
      plot.destroy();
    };
  }, [size, history, start]);
  const last = history.at(-1);
  const gist = last && `Rating from ${start} to ${Math.round(last.rating)} on ${day(last.day)}`;
  return <div ref={frame} class="league-chart" role="img" aria-label={gist} />;
}
