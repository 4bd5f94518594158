import { useState } from "preact/hooks";
import { counted } from "../../../table/names";
import { useTable } from "../../../table/useTable";
import { Button, IconButton, Notice, Screen, Sheet } from "../../../ui";
import { ConnectionStatus, UnsentNotice } from "../../shared/game/ConnectionStatus";
import { UndoStrip } from "../../shared/game/UndoStrip";
import { TerritorySearch } from "../frame/TerritoryList";
import { THEATRES } from "./atlas";
import { groundOf } from "./ground";
import { MapKey } from "./MapKey";
import { type Box, boxAround, overlap } from "./plane";
import { ReplayBar } from "./ReplayBar";
import { TerritorySheet } from "./TerritorySheet";
import { useReplay } from "./useReplay";
import { WorldMap } from "./WorldMap";
import "./MapScreen.css";

/** A screen narrower than this opens on the theatre of the power on turn. */
const WIDE = 900;

export function MapScreen() {
  const { board, state, game, canAct, powers, territories, href } = useTable();
  const { sites } = groundOf(board);
  const replay = useReplay();
  const { position, changed } = replay.stop;
  const [focus, setFocus] = useState<Box>(() => {
    const home = sites.get(powers.get(state.turn)?.capital ?? "")?.at;
    if (window.innerWidth >= WIDE) return THEATRES.World;
    return home && !overlap(THEATRES.Europe, [home, home]) ? THEATRES.Pacific : THEATRES.Europe;
  });
  const [sheet, setSheet] = useState<"search" | "key">();
  const [picked, setPicked] = useState<string>();
  const land = territories.get(picked ?? "");
  const unplaced = board.territories.length - sites.size;
  const live = replay.index === replay.last;
  const find = (id: string) => {
    const at = sites.get(id)?.at;
    if (at) setFocus(boxAround(at, 50));
    setSheet(undefined);
    setPicked(id);
  };
  return (
    <div class="map-screen">
      <Screen
        title="Map"
        subtitle={live ? (canAct ? "Tap to capture" : game.name) : "Replay"}
        power={game.ending ? undefined : state.turn}
        back={href("/score")}
        wide
        actions={
          <>
            <ConnectionStatus />
            <IconButton icon="search" label="Find a territory" onClick={() => setSheet("search")} />
            <IconButton icon="info" label="Key" onClick={() => setSheet("key")} />
          </>
        }
        bar={<ReplayBar replay={replay} />}
      >
        <UndoStrip />
        <UnsentNotice />
        {unplaced > 0 && (
          <Notice>
            {counted(unplaced, "territory is", "territories are")} not on the map. Search finds them all.
          </Notice>
        )}
        <WorldMap position={position} changed={changed} focus={focus} picked={picked} onPick={setPicked}>
          <div class="map-theatres">
            {Object.entries(THEATRES).map(([name, box]) => (
              <Button key={name} onClick={() => setFocus([...box])}>
                {name}
              </Button>
            ))}
          </div>
        </WorldMap>
        <Sheet title="Which territory?" open={sheet === "search"} tall onClose={() => setSheet(undefined)}>
          <TerritorySearch lands={board.territories} onPick={({ id }) => find(id)} />
        </Sheet>
        <Sheet title="Key" open={sheet === "key"} onClose={() => setSheet(undefined)}>
          <MapKey />
          <p class="muted small">
            The shading is a sketch: your board has the true borders. Front lines follow the board, and a
            dotted one joins enemies who border there but not here. Pinch to see more markers and names. The
            figures by the slider are each side’s income.
          </p>
        </Sheet>
        {land && (
          <TerritorySheet
            key={land.id + state.turn_id}
            land={land}
            position={position}
            onClose={() => setPicked(undefined)}
          />
        )}
      </Screen>
    </div>
  );
}
