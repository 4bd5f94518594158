import { useState } from "preact/hooks";
import type { Names } from "../../../table/names";
import { Chip, NumberField } from "../../../ui";
import { cityCount, usualCities } from "./options";
import "./forms.css";

interface Props {
  names: Names;
  /** Null for the book's usual target. */
  value: number | null;
  onChange: (cities: number | null) => void;
}

/** The book's levels, or any number of victory cities. */
export function VictoryTarget({ names, value, onChange }: Props) {
  const usual = usualCities(names);
  const levels = Object.entries(names.edition.victory.levels).filter(([, of]) => of <= cityCount(names));
  const [other, setOther] = useState(false);
  const typed = other || (value !== null && !levels.some(([, cities]) => cities === value));
  const choose = (cities: number) => {
    setOther(false);
    onChange(cities);
  };
  return (
    <fieldset class="choices" aria-label="Victory cities to win">
      {levels.map(([level, cities]) => (
        <Chip key={level} selected={cities === (value ?? usual)} onClick={() => choose(cities)}>
          {cities} · {level}
        </Chip>
      ))}
      <NumberField
        label="Another number of cities"
        hideLabel
        placeholder={`${levels.length ? "Other, up" : "Up"} to ${cityCount(names)}`}
        min={1}
        max={cityCount(names)}
        value={typed ? value : null}
        onChange={(cities) => {
          setOther(true);
          onChange(cities);
        }}
      />
    </fieldset>
  );
}
