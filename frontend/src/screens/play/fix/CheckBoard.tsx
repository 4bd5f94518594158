import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { useFromGame } from "../../../table/useFromGame";
import { useTable } from "../../../table/useTable";
import { Button, Card, Pending, Row, Screen, Sheet } from "../../../ui";
import { TerritorySearch } from "../frame/TerritoryList";
import { markChecked } from "./CheckBoardPrompt";

/** The few markers most likely to differ from the table's. */
export function CheckBoard() {
  const table = useTable();
  const { connection, game, board, canAct, href, placeName, powerName } = table;
  const { route } = useLocation();
  const [searching, setSearching] = useState(false);
  const check = useFromGame("/api/v1/games/{id}/check/", [game.version, connection.online.value]);
  const fix = (territory: string) => href(`/fix?territory=${territory}`);
  const bar = canAct && <Button onClick={() => setSearching(true)}>Another is wrong</Button>;
  const main = { text: "All match", icon: "check", href: href(), onClick: () => markChecked(table) } as const;
  return (
    <Screen
      title="Check the board"
      subtitle={canAct ? "Tap a marker that differs on the table" : "Do these match the table?"}
      back={href()}
      bar={bar}
      main={main}
    >
      {check.data ? (
        <Card>
          {check.data.markers.map(({ territory, controller, reason }) => (
            <Row
              key={territory}
              title={`${placeName(territory)}: ${powerName(controller)}`}
              detail={reason}
              roundel={controller}
              href={canAct ? fix(territory) : undefined}
            />
          ))}
          {check.data.markers.length === 0 && <p class="muted">No marker stands out.</p>}
        </Card>
      ) : (
        <Pending fetched={check} />
      )}
      <Sheet title="Which territory?" open={searching} tall onClose={() => setSearching(false)}>
        <TerritorySearch
          lands={board.territories.filter(({ impassable }) => !impassable)}
          onPick={({ id }) => route(fix(id))}
        />
      </Sheet>
    </Screen>
  );
}
