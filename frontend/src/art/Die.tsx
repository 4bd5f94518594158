import { Art, circle } from "./Art";
import "./Die.css";

/** The pips of each face, as cells of a three by three grid. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export interface DieProps {
  face: number;
  /** A hit is solid, a miss hollow and dashed; left out, the die is plain. */
  hit?: boolean;
  size?: number;
}

export function Die({ face, hit, size = 40 }: DieProps) {
  const result = hit === undefined ? undefined : hit ? "hit" : "miss";
  const pips = PIPS[face - 1]?.map((cell) =>
    circle(11.5 + (cell % 3) * 8.5, 11.5 + Math.floor(cell / 3) * 8.5, 3),
  );
  return (
    <Art
      label={result ? `${face}, ${result}` : `${face}`}
      class="die"
      data-result={result}
      viewBox="0 0 40 40"
      width={size}
      height={size}
    >
      <rect x="2" y="2" width="36" height="36" rx="8" />
      {pips ? (
        <path d={pips.join("")} />
      ) : (
        <text x="20" y="26">
          {face}
        </text>
      )}
    </Art>
  );
}
