import { dotted, sentences } from "../../../table/names";
import { Card, Empty } from "../../../ui";
import { ForumCopy } from "../ForumCopy";
import { Champion, EventScreen } from "./EventScreen";
import { type Entrant, useEvent } from "./useEvent";
import { disqualification, points, type Rules } from "./words";

const titleOf = ({ format }: Rules) => (format === "swiss-cut" ? "Standings before the cut" : "Standings");

export function Standings() {
  const { event } = useEvent();
  const champion = event.entrants.find(({ id }) => id === event.champion);
  const swiss = (...cells: string[]) => (event.swiss_rounds ? cells : []);
  const forum = () => ({
    title: `${event.rules.name}: ${titleOf(event.rules).toLowerCase()}${champion ? `. Champion: ${champion.name}` : ""}`,
    head: ["#", "Entrant", "Points", ...swiss("Buchholz", "Median"), "Won"],
    rows: event.entrants.map((one) => [
      one.disqualified_for ? "Disqualified" : one.rank,
      one.withdrawn ? `${one.name} (withdrawn)` : one.name,
      points(one.points),
      ...swiss(points(one.buchholz), points(one.median)),
      one.wins,
    ]),
  });
  return (
    <EventScreen tab="/standings">
      <Champion />
      {event.entrants.length === 0 ? (
        <Empty icon="chart" title="Nobody has entered yet" />
      ) : (
        <>
          <StandingsCard />
          <p class="muted small">
            {event.swiss_rounds
              ? "Ties are parted by Buchholz (the opponents' points), then by the median (the same without the highest and lowest), wins and seed."
              : "Ties are parted by the games among those level, then by wins and seed."}
          </p>
          <ForumCopy table={forum} />
        </>
      )}
    </EventScreen>
  );
}

export function StandingsCard({ most }: { most?: number }) {
  const { rules, entrants, swiss_rounds, rounds } = useEvent().event;
  const bracket = rounds.find(({ elimination }) => elimination);
  const cut = bracket
    ? bracket.matches.flatMap(({ axis, allies }) => [axis, allies])
    : entrants
        .filter(({ withdrawn, disqualified_for }) => !withdrawn && !disqualified_for)
        .slice(0, rules.cut)
        .map(({ id }) => id);
  const lastIn = rules.format === "swiss-cut" ? entrants.findLast(({ id }) => cut.includes(id)) : undefined;
  const remarks = ({ id, byes, withdrawn, disqualified_for }: Entrant) =>
    dotted(
      lastIn?.id === id && "last in the cut",
      byes > 0 && swiss_rounds && "had a bye",
      withdrawn && "withdrawn",
      disqualified_for && "disqualified",
    );
  return (
    <Card title={titleOf(rules)}>
      <table class="event-standings">
        <thead>
          <tr>
            <th scope="col">
              <abbr title="Rank">#</abbr>
            </th>
            <th scope="col">Entrant</th>
            <th scope="col">
              <abbr title="Points">Pts</abbr>
            </th>
            {swiss_rounds && (
              <>
                <th scope="col">
                  <abbr title="Buchholz">Bch</abbr>
                </th>
                <th scope="col">
                  <abbr title="Median">Med</abbr>
                </th>
              </>
            )}
            <th scope="col">Won</th>
          </tr>
        </thead>
        <tbody>
          {entrants.slice(0, most).map((entrant) => (
            <tr key={entrant.id} data-cut={entrant === lastIn || undefined}>
              <td>{entrant.rank}</td>
              <th scope="row">
                {entrant.name} <span class="muted small">{remarks(entrant)}</span>
              </th>
              <td>
                <b>{points(entrant.points)}</b>
              </td>
              {swiss_rounds && (
                <>
                  <td>{points(entrant.buchholz)}</td>
                  <td>{points(entrant.median)}</td>
                </>
              )}
              <td>{entrant.wins}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {entrants.slice(0, most).map(
        (entrant) =>
          entrant.disqualified_for && (
            <p key={entrant.id} class="muted small">
              <b>{sentences(entrant.name)}</b> {disqualification(entrant)}
            </p>
          ),
      )}
    </Card>
  );
}
