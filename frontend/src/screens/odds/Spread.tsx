import { useState } from "preact/hooks";
import type { Api } from "../../api/types";
import { percent } from "./chances";

/** A bar this much shorter than the tallest could not be seen, and is left off the ends. */
const UNSEEN = 1 / 300;

interface SpreadProps {
  title: string;
  histogram: Api<"Histogram">;
  side?: "attacker" | "defender";
}

function barsOf({ values, chances, width }: Api<"Histogram">) {
  const bars = values.map((value, n) => ({
    value,
    chance: chances[n] ?? 0,
    name: width > 1 ? `${value} to ${value + width - 1}` : `${value}`,
  }));
  const tallest = Math.max(...chances);
  return bars.filter(({ chance }) => chance > 0 && chance >= tallest * UNSEEN);
}

/** How likely each amount is. A finger on the chart reads off a bar, and a screen reader gets a table. */
export function Spread({ title, histogram, side = "attacker" }: SpreadProps) {
  const [pointed, setPointed] = useState<number | null>(null);
  const bars = barsOf(histogram);
  const first = bars[0];
  const last = bars.at(-1);
  if (!first || !last) return null;
  const { width } = histogram;
  const margin = Math.max(0, 5 - (last.value + width - first.value)) / 2;
  const [left, span] = [first.value - margin, last.value + width - first.value + 2 * margin];
  const likeliest = bars.reduce((best, bar) => (bar.chance > best.chance ? bar : best));
  const distance = (value: number) => Math.abs(value + width / 2 - left - (pointed ?? 0) * span);
  const nearest = bars.reduce((best, bar) => (distance(bar.value) < distance(best.value) ? bar : best));
  const read = pointed === null ? likeliest : nearest;
  const point = (event: PointerEvent & { currentTarget: Element }) => {
    const box = event.currentTarget.getBoundingClientRect();
    setPointed((event.clientX - box.left) / box.width);
  };
  return (
    <figure class="odds-spread" data-side={side} aria-label={title}>
      <figcaption>
        <span class="muted">{title}</span> <b>{histogram.mean.toFixed(1)}</b> on average
      </figcaption>
      <svg
        viewBox={`${left} 0 ${span} 1`}
        preserveAspectRatio="none"
        aria-hidden="true"
        onPointerDown={point}
        onPointerMove={point}
      >
        {bars.map((bar) => (
          <rect
            key={bar.value}
            data-read={bar === read || undefined}
            x={bar.value + 0.08 * width}
            y={1 - bar.chance / likeliest.chance}
            width={0.84 * width}
            height={bar.chance / likeliest.chance}
          />
        ))}
      </svg>
      <div class="spread muted" aria-hidden="true" style={{ paddingInline: `${(100 * margin) / span}%` }}>
        <span>{first.value}</span>
        {last !== first && <span>{last.value + width - 1}</span>}
      </div>
      <p>
        {read === likeliest ? "Likeliest" : "Chance of"} {read.name}: <b>{percent(read.chance)}</b>
      </p>
      <div class="visually-hidden">
        <table>
          <tbody>
            {bars.map((bar) => (
              <tr key={bar.value}>
                <th scope="row">{bar.name}</th>
                <td>{percent(bar.chance)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </figure>
  );
}
