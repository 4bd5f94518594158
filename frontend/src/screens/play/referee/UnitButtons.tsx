import type { Api } from "../../../api/types";
import { capitalized } from "../../../table/names";
import { Silhouette } from "../../../ui";
import "./UnitButtons.css";

interface Props {
  units: Api<"UnitType">[];
  caption?: (unit: Api<"UnitType">) => string;
  onPick: (unit: Api<"UnitType">) => void;
}

/** The choice of one kind of unit, in one tap. */
export function UnitButtons({ units, caption, onPick }: Props) {
  return (
    <fieldset class="unit-buttons" aria-label="Units">
      {units.map((unit) => (
        <button class="tile" key={unit.id} type="button" onClick={() => onPick(unit)}>
          <Silhouette unit={unit.id} size={48} />
          {capitalized(unit.name)} {caption && <span class="muted">{caption(unit)}</span>}
        </button>
      ))}
    </fieldset>
  );
}
