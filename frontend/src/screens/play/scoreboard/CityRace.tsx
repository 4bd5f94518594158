import { capitalized } from "../../../table/names";
import { useTable } from "../../../table/useTable";
import { Roundel } from "../../../ui";
import { citiesOf, hasCities, membersOf } from "../score/standings";
import "./CityRace.css";

/** Each side's victory cities, as pips towards the number that wins and by name. */
export function CityRace() {
  const table = useTable();
  const { state, powerName } = table;
  const target = state.options.victory_cities;
  if (!hasCities(table)) return null;
  return (
    <section class="city-race" aria-label="Victory cities">
      {Object.keys(state.sides).map((side) => {
        const cities = citiesOf(table, side);
        return (
          <div
            key={side}
            class="panel"
            data-power={membersOf(table, side)[0]}
            style={{ flexGrow: cities.length + 3 }}
          >
            <h2>
              {capitalized(side)} <b>{cities.length}</b>{" "}
              <span class="muted">
                {cities.length === 1 ? "victory city" : "victory cities"}
                {target ? ` (${target} to win)` : ""}
              </span>
            </h2>
            <div class="city-pips">
              {Array.from({ length: target ?? 0 }, (_, index) => (
                <span key={index} data-held={index < cities.length || undefined} />
              ))}
            </div>
            <ul class="unmarked">
              {cities.map(({ name, holder }) => (
                <li class="beside" key={name}>
                  <Roundel power={holder} label={powerName(holder)} />
                  {name}
                </li>
              ))}
            </ul>
          </div>
        );
      })}
    </section>
  );
}
