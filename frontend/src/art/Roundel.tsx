import { Art, type ArtProps, circle } from "./Art";
import "./Roundel.css";

const ROUNDELS = new Map<string, [letters: string, outline: string]>([
  ["germany", ["GE", "M4.5 4.5h31v31h-31z"]],
  ["ussr", ["SU", "M20 2.5L38 15.5 31.5 36h-23L2 15.5z"]],
  ["japan", ["JA", "M20 1.5L38.5 20 20 38.5 1.5 20z"]],
  ["uk", ["UK", circle(20, 20, 17.5)]],
  ["italy", ["IT", "M5 4h30v17q0 11-15 17Q5 32 5 21z"]],
  ["usa", ["US", "M11 4.5h18L38 20l-9 15.5H11L2 20z"]],
  ["china", ["CH", "M10 5h20l8 30H2z"]],
  ["france", ["FR", "M4.5 36V19a15.5 15.5 0 0 1 31 0v17z"]],
]);
const OCTAGON = "M13 3h14l10 10v14L27 37H13L3 27V13z";

/** A power's badge. Each has its own shape and letters as well as its colour. */
export function Roundel({ power, size = 32, label }: ArtProps & { power: string }) {
  const [letters, outline] = ROUNDELS.get(power) ?? [power.slice(0, 2).toUpperCase(), OCTAGON];
  return (
    <Art label={label} class="roundel" data-power={power} viewBox="0 0 40 40" width={size} height={size}>
      <path d={outline} />
      <text x="20" y="25.5">
        {letters}
      </text>
    </Art>
  );
}
