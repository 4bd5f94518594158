import { useId } from "preact/hooks";
import { Icon } from "../art/Icon";
import { Silhouette } from "../art/Silhouette";
import "./UnitPicker.css";

export interface UnitChoice {
  id: string;
  name: string;
  /** A few characters, such as the cost. */
  caption?: string;
}

interface UnitPickerProps {
  label?: string;
  units: readonly UnitChoice[];
  counts: Readonly<Record<string, number>>;
  /** Gets the new counts, without zeros. */
  onChange: (counts: Record<string, number>) => void;
  /** Whether one more of this unit may be added. */
  canAdd?: (id: string) => boolean;
}

interface TileProps {
  unit: UnitChoice;
  count: number;
  full: boolean;
  onChange: (count: number) => void;
}

function Tile({ unit, count, full, onChange }: TileProps) {
  const id = useId();
  return (
    <div class="unit-tile" data-chosen={count > 0 || undefined}>
      <button
        type="button"
        class="unit-add tile"
        aria-label={`Add ${unit.name}`}
        aria-describedby={id}
        disabled={full}
        onClick={() => onChange(count + 1)}
      >
        <Silhouette unit={unit.id} size={38} tight />
        <span class="unit-name">{unit.name}</span>
      </button>
      <span class="unit-caption" id={id}>
        {unit.caption}
      </span>
      <output class="unit-count" aria-label={`${unit.name} count`} data-long={count > 9 || undefined}>
        {count || ""}
      </output>
      {count > 0 && (
        <button
          type="button"
          class="unit-remove"
          aria-label={`Remove ${unit.name}`}
          onClick={() => onChange(count - 1)}
        >
          <Icon name="minus" size={28} />
        </button>
      )}
    </div>
  );
}

export function UnitPicker({
  label = "Units",
  units,
  counts,
  onChange,
  canAdd = () => true,
}: UnitPickerProps) {
  const set = (id: string, count: number) =>
    onChange(Object.fromEntries(Object.entries({ ...counts, [id]: count }).filter(([, n]) => n > 0)));
  return (
    <fieldset class="unit-picker" aria-label={label} data-repeats>
      {units.map((unit) => (
        <Tile
          key={unit.id}
          unit={unit}
          count={counts[unit.id] ?? 0}
          full={!canAdd(unit.id)}
          onChange={(count) => set(unit.id, count)}
        />
      ))}
    </fieldset>
  );
}
