import type { ComponentChildren } from "preact";
import type { Force } from "../../../api/types";
import { total } from "../../../table/forces";
import { counted } from "../../../table/names";
import { Button, UnitPicker } from "../../../ui";
import { Damaged } from "../../shared/battle/Damaged";
import { defends, type Edition, forceAt, isBlockaded, offered, type Place } from "./questions";
import { MOST_UNITS, type Setup, type SetupProps } from "./setup";

export interface EditionProps extends SetupProps {
  edition: Edition;
}

interface PickerProps {
  edition: Edition;
  setup: Setup;
  place: Place;
  title: string;
  force: Force;
  onChange: (force: Force) => void;
  /** In place of the button that clears the force. */
  aside?: ComponentChildren;
}

export function ForcePicker({ edition, setup, place, title, force, onChange, aside }: PickerProps) {
  const units = offered(edition, setup, place);
  const size = total(forceAt(edition, setup, place, force));
  const barred = place === "bombard" && isBlockaded(edition, setup);
  const isGun = (id: string) =>
    units.some((unit) => unit.id === id && ((unit.anti_aircraft && !unit.field_gun) || unit.shelters));
  return (
    <div class="odds-force" data-side={defends(place) ? "defender" : "attacker"}>
      <div class="spread">
        <h2 class="eyebrow">
          {title}
          {size > 0 && ` · ${counted(size, "unit")}`}
        </h2>
        {aside ??
          (size > 0 && (
            <Button variant="quiet" label={`Clear ${title.toLowerCase()}`} onClick={() => onChange({})}>
              Clear
            </Button>
          ))}
      </div>
      <UnitPicker
        label={title}
        units={units}
        counts={force}
        onChange={onChange}
        canAdd={(id) =>
          !barred &&
          size < MOST_UNITS &&
          !(isGun(id) && force[id]) &&
          !(setup.kind === "raid" && size > 0 && !force[id])
        }
      />
    </div>
  );
}

/** The force that the set-up has in one place. */
export function PlacePicker({ change, ...props }: EditionProps & { place: Place; title: string }) {
  const { edition, setup, place } = props;
  const field = place === "attack" || place === "defence" ? (`${place}Damaged` as const) : null;
  return (
    <>
      <ForcePicker {...props} force={setup[place]} onChange={(force) => change({ [place]: force })} />
      {field && (
        <Damaged
          units={edition.units}
          force={forceAt(edition, setup, place)}
          damaged={setup[field]}
          onChange={(damaged) => change({ [field]: damaged })}
        />
      )}
    </>
  );
}

export function Forces(props: EditionProps) {
  const { edition, setup } = props;
  const amphibious = setup.kind === "amphibious";
  const places: [Place, string][] = amphibious
    ? [
        ["landing", "From transports"],
        ["attack", "Overland and by air"],
      ]
    : [["attack", "Attacker"]];
  const ships = isBlockaded(edition, setup) ? "No bombarding" : "Bombarding";
  if (amphibious) places.push(["bombard", ships]);
  places.push(["defence", "Defender"]);
  return (
    <>
      {places.map(([place, title]) => (
        <PlacePicker key={place} {...props} place={place} title={title} />
      ))}
    </>
  );
}
