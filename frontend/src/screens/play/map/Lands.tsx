import { useId } from "preact/hooks";
import type { Names } from "../../../table/names";
import { SHAPES } from "./atlas";
import { type Ground, pairOf } from "./ground";
import type { Position } from "./layout";
import { distance, pathOf } from "./plane";

const COASTS = SHAPES.map(({ ring }) => `${pathOf(ring)}Z`).join("");

/** Where enemies border on the board. If their shaded areas do not meet, a link joins their markers. */
function fronts({ sites, borders }: Ground, position: Position, allied: Names["allied"]) {
  return [...sites.values()].flatMap(({ land, at }) =>
    land.adjacent.flatMap((id) => {
      const other = sites.get(id);
      const [one, two] = [position[land.id]?.controller, position[id]?.controller];
      if (!other || id < land.id || !one || !two || allied(one, two)) return [];
      const pair = pairOf(land.id, id);
      const link = distance(at, other.at) < 180 ? pathOf([at, other.at]) : "";
      return { pair, path: borders.get(pair) ?? link, linked: !borders.has(pair) };
    }),
  );
}

interface LandsProps {
  ground: Ground;
  position: Position;
  allied: Names["allied"];
  /** The territories to stripe. */
  changed: readonly string[];
  picked?: string;
}

/** The land in its holders' colours, and the front lines, in the map's own units. */
export function Lands({ ground, position, allied, changed, picked }: LandsProps) {
  const stripes = useId();
  const lines = fronts(ground, position, allied);
  return (
    <>
      <pattern
        id={stripes}
        width="1.1"
        height="1.1"
        patternUnits="userSpaceOnUse"
        patternTransform="rotate(45)"
      >
        <rect class="map-stripe" width="0.4" height="1.1" />
      </pattern>
      <path class="map-coast" d={COASTS} />
      {[...ground.areas].map(([id, path]) => (
        <path
          key={id}
          class="map-area"
          data-area={id}
          data-power={position[id]?.controller ?? undefined}
          d={path}
        />
      ))}
      <path fill={`url(#${stripes})`} d={changed.map((id) => ground.areas.get(id) ?? "").join("")} />
      {picked && <path class="map-picked" d={ground.areas.get(picked)} />}
      <path class="map-borders" d={[...ground.borders.values()].join("")} />
      {lines.map(({ pair, path, linked }) => (
        <path key={pair} class={linked ? "map-link" : "map-front"} data-front={pair} d={path} />
      ))}
    </>
  );
}
