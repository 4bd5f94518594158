import type { ComponentChildren } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { counted } from "../../../table/names";
import { useTable } from "../../../table/useTable";
import { IconButton } from "../../../ui";
import { useSize } from "../../../ui/useSize";
import { THEATRES } from "./atlas";
import { groundOf } from "./ground";
import { Lands } from "./Lands";
import { layOut, NAME_EMS, type Position } from "./layout";
import { Marker, Name } from "./Marker";
import { type Box, distance, least, type Point } from "./plane";
import { useView } from "./useView";
import "./map.css";

/** A tap this many pixels from a marker picks it, whatever ground it falls on; at sea, twice as many. */
const FINGER = 14;
const NONE: string[] = [];

interface WorldMapProps {
  position: Position;
  /** Territories that have just changed hands. */
  changed?: readonly string[];
  focus?: Box;
  picked?: string;
  /** With it, the map can also be moved and zoomed. */
  onPick?: (territory: string) => void;
  /** Laid over the map. */
  children?: ComponentChildren;
}

/** The war on a map of the world. It fills the box it is given, and sizes its markers by the font. */
export function WorldMap({
  position,
  changed = NONE,
  focus = THEATRES.World,
  picked,
  onPick,
  children,
}: WorldMapProps) {
  const { board, state, allied } = useTable();
  const frame = useRef<HTMLDivElement>(null);
  const size = useSize(frame);
  const { view, zoomBy } = useView(frame, size, focus, onPick !== undefined);
  const ground = groundOf(board);
  const battles = position === state.territories ? state.battles : undefined;

  // Dragging redraws neither of these, and pinching only the second.
  const lands = useMemo(
    () => <Lands {...{ ground, position, allied, changed, picked }} />,
    [ground, position, allied, changed, picked],
  );
  const markers = useMemo(() => {
    if (!view || !size) return null;
    const placed = layOut(ground, position, view.k, size.em).reverse();
    return (
      <g font-size={NAME_EMS * size.em}>
        {placed.map((marker) => (
          <Name
            key={`name ${marker.land.id}`}
            placed={marker}
            neutral={!position[marker.land.id]?.controller}
          />
        ))}
        {placed.map((marker) => (
          <Marker
            key={`marker ${marker.land.id}`}
            placed={marker}
            held={position[marker.land.id]}
            embattled={battles?.some(({ site }) => site.territory === marker.land.id) ?? false}
          />
        ))}
      </g>
    );
  }, [ground, position, battles, view?.k, size?.em]);

  const pick = ({ clientX, clientY }: MouseEvent) => {
    const corner = frame.current?.getBoundingClientRect();
    if (!view || !corner) return;
    const point: Point = view.invert([clientX - corner.x, clientY - corner.y]);
    const site = least([...ground.sites.values()], ({ at }) => distance(at, point));
    const within = (pixels: number) =>
      site && distance(site.at, point) * view.k <= pixels ? site.land.id : undefined;
    const territory = within(FINGER) ?? ground.territoryAt(point) ?? within(2 * FINGER);
    if (territory) onPick?.(territory);
  };
  const holdings = board.powers.map(({ id, name }) => {
    const held = Object.values(position).filter(({ controller }) => controller === id);
    return `${name} holds ${counted(held.length, "territory", "territories")}`;
  });

  return (
    <div class="world-map">
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the keyboard finds a territory by its name instead */}
      <div
        ref={frame}
        class="map-frame"
        role="img"
        aria-label={`World map. ${holdings.join(", ")}.`}
        data-zoomable={onPick && ""}
        onClick={onPick && pick}
      >
        {view && size && (
          <svg
            viewBox={`0 0 ${size.width} ${size.height}`}
            preserveAspectRatio="xMidYMid slice"
            aria-hidden="true"
          >
            <g transform={view.toString()} stroke-width={Math.min(2.6, 0.7 + 0.45 * view.k)}>
              {lands}
            </g>
            <g transform={`translate(${view.x} ${view.y})`}>{markers}</g>
          </svg>
        )}
      </div>
      {onPick && (
        <div class="map-zoom">
          <IconButton variant="secondary" icon="plus" label="Zoom in" repeats onClick={() => zoomBy(1.6)} />
          <IconButton
            variant="secondary"
            icon="minus"
            label="Zoom out"
            repeats
            onClick={() => zoomBy(1 / 1.6)}
          />
        </div>
      )}
      {children}
      <small class="map-credit">Made with Natural Earth</small>
    </div>
  );
}
