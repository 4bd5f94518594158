import { useLocation } from "preact-iso";
import { capitalized } from "../../../table/names";
import { Card, Chip, Pending, Row } from "../../../ui";
import { Gone, useGone } from "../Gone";
import { LeaguePage } from "../LeagueScreen";
import { AuditRow } from "../manage/Audit";
import { useLeague } from "../useLeague";
import { powerName, SIDES } from "../words";
import { Answers, hasAnswers } from "./Answers";
import { Facts, Verdict } from "./Facts";
import { useResult } from "./useResult";

export function ResultPage({ result: id }: { result: string }) {
  const { league, href } = useLeague();
  const fetched = useResult(Number(id));
  // Opened from an event's table, it leads back to that round.
  const { query } = useLocation();
  const back = query.event ? `/events/${Number(query.event)}?round=${Number(query.round)}` : "/results";
  const gone = useGone(fetched);
  if (gone || !fetched.data) {
    return (
      <LeaguePage title="Result" back={back}>
        {gone ? <Gone what="result" /> : <Pending fetched={fetched} />}
      </LeaguePage>
    );
  }
  const { result, audit } = fetched.data;
  const { game } = result;
  const event = league.events.find(({ id }) => id === result.event);
  const won = <Chip icon="flag">Won</Chip>;
  return (
    <LeaguePage title="Result" back={back} bar={hasAnswers(result) && <Answers result={result} />}>
      <Verdict result={result} />
      {SIDES.map((side) => (
        <Card
          key={side}
          title={game.sides_unknown ? "Played" : capitalized(side)}
          aside={game.winner === side && won}
        >
          {game[side].map(({ player, name, powers }) => (
            <Row
              key={player}
              title={name}
              detail={powers?.map(powerName).join(", ")}
              href={href(`/players/${player}`)}
            />
          ))}
        </Card>
      ))}
      <Facts game={game} />
      {event && (
        <Card>
          <Row icon="star" title={event.name} href={href(`/events/${event.id}`)} />
        </Card>
      )}
      {audit.length > 0 && (
        <Card title="History">
          {audit.map((line, index) => (
            <AuditRow key={index} line={line} />
          ))}
        </Card>
      )}
    </LeaguePage>
  );
}
