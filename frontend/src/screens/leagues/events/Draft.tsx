import { useState } from "preact/hooks";
import { capitalized } from "../../../table/names";
import { Card, Chip, Notice } from "../../../ui";
import { useLeague } from "../useLeague";
import { SIDES } from "../words";
import { useChange } from "./useChange";
import { EVENT, type Round, useEvent } from "./useEvent";
import { points, roundName } from "./words";

/** A round that only organisers see. Two taps swap two entrants, or at one table their sides. */
export function Draft({ round }: { round: Round }) {
  const { client } = useLeague();
  const { event, path, nameOf } = useEvent();
  const { change } = useChange();
  const [held, setHeld] = useState<number | null>(null);
  const scores = new Map(event.entrants.map((entrant) => [entrant.id, entrant.points]));
  const tap = (entrant: number) => {
    setHeld(held === null ? entrant : null);
    if (held === null || held === entrant) return;
    const swapped = (id: number) => (id === held ? entrant : id === entrant ? held : id);
    const tables = round.matches.map(({ axis, allies }) => ({
      axis: swapped(axis),
      allies: allies && swapped(allies),
    }));
    const params = { path: { ...path, round: round.number } };
    change(() => client.PUT(`${EVENT}rounds/{round}/`, { params, body: { tables } }));
  };
  return (
    <>
      <Notice title={`${roundName(event, round)}: a draft`}>
        Only organisers see it. Tap two entrants to swap their places.
      </Notice>
      {round.matches.map((match) => (
        <Card key={match.table} title={match.allies === null ? "Bye" : `Table ${match.table}`}>
          <div class="columns">
            {SIDES.map((side) => {
              const entrant = match[side];
              return (
                entrant && (
                  <button
                    key={side}
                    type="button"
                    class="place"
                    aria-pressed={entrant === held}
                    onClick={() => tap(entrant)}
                  >
                    <b>{nameOf(entrant)}</b>{" "}
                    <span class="small">
                      {match.allies && `${capitalized(side)} · `}
                      {points(scores.get(entrant) ?? 0)} {scores.get(entrant) === 1 ? "pt" : "pts"}
                    </span>
                  </button>
                )
              );
            })}
          </div>
          {match.notes.length > 0 && (
            <div class="cluster">
              {match.notes.map((note) => (
                <Chip key={note} tone="warning">
                  {note}
                </Chip>
              ))}
            </div>
          )}
        </Card>
      ))}
    </>
  );
}
