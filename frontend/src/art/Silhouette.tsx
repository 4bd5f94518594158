import { Art, type ArtProps } from "./Art";
import { SILHOUETTES, UNKNOWN_UNIT } from "./silhouettes";

/** A unit's outline in the text colour: 1.6 times as wide as it is high, or no wider than it needs if `tight`. */
export function Silhouette({ unit, size = 28, label, tight }: ArtProps & { unit: string; tight?: boolean }) {
  const {
    shapes,
    lines = [],
    span,
  } = (Object.hasOwn(SILHOUETTES, unit) && SILHOUETTES[unit]) || UNKNOWN_UNIT;
  const [left, right] = (tight && span) || [0, 64];
  return (
    <Art
      label={label}
      class="silhouette"
      viewBox={`${left} 0 ${right - left} 40`}
      width={(size * (right - left)) / 40}
      height={size}
    >
      <g fill="currentColor" fill-rule="evenodd">
        {shapes.map((d) => (
          <path key={d} d={d} />
        ))}
      </g>
      <g fill="none" stroke="currentColor" stroke-linecap="round" stroke-linejoin="round">
        {lines.map(([width, d]) => (
          <path key={d} d={d} stroke-width={width} />
        ))}
      </g>
    </Art>
  );
}
