import { Card, Empty } from "../../../ui";
import { Champion, EventScreen } from "./EventScreen";
import { Tables, useTableSheet } from "./Tables";
import { published, useEvent } from "./useEvent";
import { placesIn, roundName, stageName } from "./words";

export function Bracket() {
  const { event } = useEvent();
  const drawn = published(event).some(({ elimination }) => elimination);
  return (
    <EventScreen tab="/bracket">
      <Champion />
      {drawn ? (
        <BracketRounds />
      ) : (
        <Empty icon="route" title="The bracket is not drawn yet">
          {event.swiss_rounds
            ? `The top ${event.rules.cut} go on after round ${event.swiss_rounds}.`
            : "It comes with the first round."}
        </Empty>
      )}
    </EventScreen>
  );
}

/** The rounds so far, and who meets whom in the next. */
export function BracketRounds() {
  const { event, nameOf } = useEvent();
  const rounds = published(event).filter(({ elimination }) => elimination);
  const { open, sheet } = useTableSheet();
  const last = rounds.at(-1);
  if (!last) return null;
  const places = event.stage === "finished" ? 0 : Math.floor(placesIn(event, last) / 2);
  const from = (table: number) => {
    const match = last.matches.find((each) => each.table === table);
    const winner = match?.goes_on;
    return winner ? nameOf(winner) : match ? `Winner of table ${table}` : "a bye";
  };
  return (
    <>
      {rounds.map((round) => (
        <Card key={round.number} title={roundName(event, round)}>
          <Tables matches={round.matches} onOpen={open} />
        </Card>
      ))}
      {places > 0 && (
        <Card title={`Next: ${stageName(places)}`}>
          {Array.from({ length: places }, (_, place) => (
            <p key={place}>
              {from(2 * place + 1)} <span class="muted">against</span> {from(2 * place + 2)}
            </p>
          ))}
        </Card>
      )}
      {sheet}
    </>
  );
}
