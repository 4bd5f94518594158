import { Art, type ArtProps } from "./Art";
import { SILHOUETTES, UNKNOWN_UNIT } from "./silhouettes";

/** A unit's outline in the text colour, 1.6 times as wide as it is high. */
export function Silhouette({ unit, size = 28, label }: ArtProps & { unit: string }) {
  const { shapes, lines = [] } = (Object.hasOwn(SILHOUETTES, unit) && SILHOUETTES[unit]) || UNKNOWN_UNIT;
  return (
    <Art label={label} class="silhouette" viewBox="0 0 64 40" width={size * 1.6} height={size}>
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
