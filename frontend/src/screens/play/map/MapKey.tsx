import { useTable } from "../../../table/useTable";
import { Roundel } from "../../../ui";
import { Damage, SIGNS } from "./Marker";
import { ZoneSign } from "./Seas";

/** What the map's colours and signs mean. */
export function MapKey() {
  const { board, state, powerName } = useTable();
  const signs = [
    [
      "Capital",
      <g key="" transform="scale(0.55)">
        {SIGNS.capital}
      </g>,
    ],
    ["Victory city", board.territories.some((land) => land.victory_city) && SIGNS.city],
    ["Factory", SIGNS.factory],
    ["Owner not known", board.territories.some(({ unknown }) => unknown?.includes("owner")) && SIGNS.unknown],
    ["Damage", Object.values(state.territories).some(({ damage }) => damage) && <Damage key="" points={3} />],
    [
      "Sea zone",
      board.sea_zones.length > 0 && (
        <g key="" transform="scale(0.75)">
          <ZoneSign number={board.sea_zones[0]?.number ?? null} />
        </g>
      ),
    ],
    ["Front line", <path key="" class="map-front" stroke-width="2.4" d="M-14 6l9-10 9 7 10-8" />],
    ["Just taken", <path key="" class="map-stripes" d="M-13 1L1-13M-11 11l22-22M-1 13L13-1" />],
  ] as const;
  return (
    <ul class="map-key unmarked" aria-label="Key to the map">
      {Object.keys(state.powers).map((power) => (
        <li class="beside" key={power}>
          <span class="map-swatch" data-power={power}>
            <Roundel power={power} size={18} />
          </span>
          {powerName(power)}
        </li>
      ))}
      {signs.map(
        ([name, sign]) =>
          sign && (
            <li class="beside" key={name}>
              <svg viewBox="-16 -16 32 32" width="20" height="20" aria-hidden="true">
                {sign}
              </svg>
              {name}
            </li>
          ),
      )}
    </ul>
  );
}
