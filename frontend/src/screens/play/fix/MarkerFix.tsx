import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import type { Api } from "../../../api/types";
import { useTable } from "../../../table/useTable";
import { Card, Roundel, Row, Screen } from "../../../ui";
import { Preview } from "./Preview";
import { actingIn, type Change, mayEnter, type PastEntry, type Turn } from "./past";

const TURNS_OFFERED = 8;

/** A marker differs from the table's: a capture of it was forgotten, or its last one never happened. */
export function MarkerFix({ land, turns }: { land: Api<"Territory">; turns: Turn[] }) {
  const table = useTable();
  const { state, board, allied, href, powerName } = table;
  const { route } = useLocation();
  const [change, setChange] = useState<Change>();
  const holder = state.territories[land.id]?.controller ?? null;
  const concerns = ({ action }: PastEntry) => "territory" in action && action.territory === land.id;
  const marked = turns.find(({ entries }) => entries.some(concerns));
  const last = marked?.entries.findLast(concerns);
  const neighbours = board.territories.filter(({ adjacent }) => adjacent.includes(land.id));
  const borders = (power: string) => neighbours.some(({ id }) => state.territories[id]?.controller === power);
  const takers = turns
    .slice(0, marked && turns.indexOf(marked))
    .flatMap((turn) => actingIn(table, turn).map((power) => ({ turn, power })))
    .filter(({ power }) => !allied(power, holder) && mayEnter(table, power, land.id))
    .slice(0, TURNS_OFFERED)
    .sort((one, other) => Number(borders(other.power)) - Number(borders(one.power)));
  return (
    <Screen
      title={land.name}
      subtitle={`Marked here: ${table.holderName(land.id, holder)}`}
      art={holder && <Roundel power={holder} size={36} />}
      power={holder ?? undefined}
      back={href("/check")}
    >
      {takers.length > 0 && (
        <Card title="Taken, never marked">
          {takers.map(({ turn, power }) => (
            <Row
              key={`${turn.id} ${power}`}
              title={`${powerName(power)} took it`}
              detail={turn.id === state.turn_id ? "This turn" : `In round ${turn.round}`}
              roundel={power}
              onClick={() =>
                setChange({ turn: turn.id, enter: { type: "capture", territory: land.id, power } })
              }
            />
          ))}
        </Card>
      )}
      {last && (
        <Card title="Marked, but never happened">
          <Row
            title={last.text}
            detail={`Remove it from round ${marked?.round}`}
            icon="trash"
            onClick={() => setChange({ entry: last.entry })}
          />
        </Card>
      )}
      <Card title="Something else">
        <Row title="Choose the turn" icon="clock" href={href("/fix")} />
        <Row
          title="Just move the marker"
          detail="The banker does, and no money changes hands"
          icon="flag"
          href={href("/banker")}
        />
      </Card>
      {change && (
        <Preview change={change} onDone={() => route(href("/check"))} onClose={() => setChange(undefined)} />
      )}
    </Screen>
  );
}
