import { Art, type ArtProps } from "./Art";
import { lookOf } from "./powerLooks";
import "./Roundel.css";

/** A power's badge. Each has its own shape and letters as well as its colour. */
export function Roundel({ power, size = 32, label }: ArtProps & { power: string }) {
  const [letters, outline] = lookOf(power);
  return (
    <Art label={label} class="roundel" data-power={power} viewBox="0 0 40 40" width={size} height={size}>
      <path d={outline} />
      <text x="20" y="25.5">
        {letters}
      </text>
    </Art>
  );
}
