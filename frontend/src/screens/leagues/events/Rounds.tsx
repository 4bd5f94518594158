import { useLocation } from "preact-iso";
import { counted } from "../../../table/names";
import { type BarProps, Button, Card, Empty, Select } from "../../../ui";
import { accountClient } from "../account/session";
import { ForumCopy } from "../ForumCopy";
import { useLeague } from "../useLeague";
import { Draft } from "./Draft";
import { Champion, EventScreen } from "./EventScreen";
import { RoundClock } from "./RoundClock";
import { Tables, useTableSheet } from "./Tables";
import { useChange } from "./useChange";
import { decided, EVENT, published, useEvent } from "./useEvent";
import { roundForForum, roundName } from "./words";

/** Every table's game is made, perhaps from a long template. */
const PUBLISHING_MS = 60_000;

/** The event's first tab: the newest round, and the next thing for an organiser to do. */
export function Rounds() {
  const { event, href } = useEvent();
  const { query, route } = useLocation();
  const { open, sheet } = useTableSheet();
  const setEarlier = (number: number | null) => route(href(number ? `?round=${number}` : ""), true);
  const latest = event.rounds.at(-1);
  const round = event.rounds.find(({ number }) => `${number}` === query.round) ?? latest;
  const mine = round?.matches.filter((match) => match.mine) ?? [];
  const waiting = round?.matches.filter((match) => !decided(match)).length;
  return (
    <EventScreen tab="" {...useNextStep(() => query.round && setEarlier(null))}>
      <Champion shown={round} />
      {event.rounds.length > 1 && (
        <Select
          label="Round"
          hideLabel
          options={event.rounds.map((each) => ({ value: each.number, label: roundName(event, each) }))}
          value={round?.number}
          onChange={(number) => setEarlier(number === latest?.number ? null : number)}
        />
      )}
      {!round && (
        <Empty icon="people" title="No round is paired yet">
          {counted(event.entrants.length, "entrant")} so far.
        </Empty>
      )}
      {round && !round.published && <Draft key={round.number} round={round} />}
      {round?.published && (
        <>
          {Boolean(waiting) && <RoundClock round={round} />}
          {mine.length > 0 && round.matches.length > 3 && (
            <Card title="Your table">
              <Tables matches={mine} onOpen={open} />
            </Card>
          )}
          <Card
            title={roundName(event, round)}
            aside={
              <span class="muted small">{waiting ? `${counted(waiting, "result")} to come` : "All in"}</span>
            }
          >
            <Tables matches={round.matches} onOpen={open} />
          </Card>
          <ForumCopy table={() => roundForForum(event, round)} />
        </>
      )}
      {sheet}
    </EventScreen>
  );
}

function useNextStep(onTaken: () => void): BarProps {
  const { client, organises, referees } = useLeague();
  const { event, path, href } = useEvent();
  const { change, busy } = useChange();
  const round = published(event).length + 1;
  const params = { path: { ...path, round } };
  if (event.stage === "playing") {
    const printable = referees && event.rounds.at(-1)?.matches.some(({ has_game }) => has_game);
    const bar = printable && (
      <Button icon="qr" href={href("/sheet")}>
        Sheet of QR codes
      </Button>
    );
    return { bar };
  }
  if (!organises || event.stage === "finished") return {};
  if (event.entrants.length < 2) return { main: { text: "Add entrants", href: href("/entrants") } };
  const drafted = event.rounds.length === round;
  const pair = () => change(() => client.POST(`${EVENT}rounds/{round}/`, { params })).then(onTaken);
  const publish = () =>
    change(() => accountClient(PUBLISHING_MS).POST(`${EVENT}rounds/{round}/publish/`, { params })).then(
      onTaken,
    );
  if (!drafted) return { main: { text: `Pair round ${round}`, busy, onClick: pair } };
  const bar = (
    <Button disabled={busy} onClick={pair}>
      Pair afresh
    </Button>
  );
  return { bar, main: { text: `Publish round ${round}`, busy, onClick: publish } };
}
