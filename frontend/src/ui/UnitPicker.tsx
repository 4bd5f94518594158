import { useId, useState } from "preact/hooks";
import { Icon } from "../art/Icon";
import { Silhouette } from "../art/Silhouette";
import { CountSheet, MOST_COUNTED } from "./CountSheet";
import "./UnitPicker.css";

/** What a red chip under a piece stands for. */
const RED_CHIP = 5;

export interface UnitChoice {
  id: string;
  name: string;
  plural?: string;
  /** A few characters, such as the cost. */
  caption?: string;
}

interface UnitPickerProps {
  label?: string;
  units: readonly UnitChoice[];
  counts: Readonly<Record<string, number>>;
  /** Gets the new counts, without zeros. */
  onChange: (counts: Record<string, number>) => void;
  /** Whether this many more of this unit may be added. */
  canAdd?: (id: string, more: number) => boolean;
}

interface TileProps {
  unit: UnitChoice;
  count: number;
  allows: (count: number) => boolean;
  onChange: (count: number) => void;
  onAsk: () => void;
}

const several = ({ name, plural = name }: UnitChoice) => plural;
const howMany = (unit: UnitChoice) => `How many ${several(unit)}?`;

/** Its four targets never move, so that a run of quick taps lands on the same one. */
function Tile({ unit, count, allows, onChange, onAsk }: TileProps) {
  const id = useId();
  const full = !allows(count + 1);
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
        <Silhouette unit={unit.id} size={34} tight />
        <span class="unit-name">{unit.name}</span>
      </button>
      <span class="unit-caption" id={id}>
        {unit.caption}
      </span>
      <button
        type="button"
        class="unit-ask"
        aria-label={howMany(unit)}
        disabled={full && !count}
        onClick={onAsk}
      />
      <output class="unit-count" aria-label={`${unit.name} count`} data-digits={String(count).length}>
        {count || ""}
      </output>
      <button
        type="button"
        class="unit-chip"
        aria-label={`Add ${RED_CHIP} ${several(unit)}`}
        disabled={!allows(count + RED_CHIP)}
        onClick={() => onChange(count + RED_CHIP)}
      >
        <span>+{RED_CHIP}</span>
      </button>
      {count > 0 && (
        <button
          type="button"
          class="unit-remove"
          aria-label={`Remove ${unit.name}`}
          onClick={() => onChange(count - 1)}
        >
          <Icon name="minus" size={26} />
        </button>
      )}
    </div>
  );
}

/** A tile for each unit. A tap adds one, its red chip adds five, and its number asks for the whole count. */
export function UnitPicker({
  label = "Units",
  units,
  counts,
  onChange,
  canAdd = () => true,
}: UnitPickerProps) {
  const [asked, setAsked] = useState<UnitChoice>();
  const counter = ({ id }: UnitChoice) => {
    const count = counts[id] ?? 0;
    return {
      count,
      allows: (to: number) => to <= count || (to <= MOST_COUNTED && canAdd(id, to - count)),
      onChange: (to: number) =>
        onChange(Object.fromEntries(Object.entries({ ...counts, [id]: to }).filter(([, n]) => n > 0))),
    };
  };
  return (
    <>
      <fieldset class="unit-picker" aria-label={label} data-repeats>
        {units.map((unit) => (
          <Tile key={unit.id} unit={unit} {...counter(unit)} onAsk={() => setAsked(unit)} />
        ))}
      </fieldset>
      {asked && <CountSheet title={howMany(asked)} {...counter(asked)} onClose={() => setAsked(undefined)} />}
    </>
  );
}
