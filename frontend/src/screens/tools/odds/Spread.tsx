import { useState } from "preact/hooks";
import type { Api } from "../../../api/types";
import { percent } from "../../shared/odds/chances";

/** A bar this much shorter than the tallest could not be seen, and is left off the ends. */
const UNSEEN = 1 / 300;
const MOST_BARS = 20;

interface SpreadProps {
  title: string;
  histogram: Api<"Histogram">;
  side?: "attacker" | "defender";
}

/** Neighbouring amounts share a bar until a finger can tell the bars apart. */
function barsOf({ values, chances, width: finest }: Api<"Histogram">) {
  const tallest = Math.max(...chances);
  const seen = values.filter((_, n) => tallest > 0 && (chances[n] ?? 0) >= tallest * UNSEEN);
  const [least = 0, most = -1] = [seen[0], seen.at(-1)];
  const width = finest * Math.max(1, Math.ceil((most + finest - least) / finest / MOST_BARS));
  const bars = [];
  for (let value = least; value <= most; value += width) {
    const within = values.flatMap((each, n) => (each >= value && each < value + width ? [n] : []));
    const chance = within.reduce((sum, n) => sum + (chances[n] ?? 0), 0);
    const amounts = within.map((n) => values[n] ?? 0);
    const [from, to] = [Math.min(...amounts), Math.max(...amounts) + finest - 1];
    if (chance > 0) bars.push({ value, chance, to, name: to > from ? `${from}–${to}` : `${from}` });
  }
  return { bars, width };
}

/** How likely each amount is. A finger on the chart reads off a bar, and a screen reader gets a table. */
export function Spread({ title, histogram, side = "attacker" }: SpreadProps) {
  const [pointed, setPointed] = useState<number | null>(null);
  const { bars, width } = barsOf(histogram);
  const first = bars[0];
  const last = bars.at(-1);
  if (!first || !last) return null;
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
        {last !== first && <span>{last.to}</span>}
      </div>
      <p>
        <b>{percent(read.chance)}</b> chance of {read.name}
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
