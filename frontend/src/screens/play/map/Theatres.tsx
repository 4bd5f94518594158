import type { Table } from "../../../table/useTable";
import { Button } from "../../../ui";
import { THEATRES } from "./atlas";
import { groundOf } from "./ground";
import { type Box, overlap } from "./plane";

/** The theatre of the power on turn. */
export function homeTheatre({ board, powers, state }: Table): Box {
  const home = groundOf(board).sites.get(powers.get(state.turn)?.capital ?? "")?.at;
  return home && !overlap(THEATRES.Europe, [home, home]) ? THEATRES.Pacific : THEATRES.Europe;
}

/** Buttons that lie over the map, and move it. */
export function Theatres({ onFocus }: { onFocus: (box: Box) => void }) {
  return (
    <div class="map-theatres">
      {Object.entries(THEATRES).map(([name, box]) => (
        <Button key={name} onClick={() => onFocus([...box])}>
          {name}
        </Button>
      ))}
    </div>
  );
}
