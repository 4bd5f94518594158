import type { Api } from "../../../api/types";
import { counted, dotted } from "../../../table/names";
import { Card, Pending, Row } from "../../../ui";
import { EventRow } from "../EventList";
import { ForumCopy } from "../ForumCopy";
import { useFromLeague, useLeague } from "../useLeague";
import { day, gameName } from "../words";

export function SeasonTable({ season }: { season: number }) {
  const { league, href, organises } = useLeague();
  const fetched = useFromLeague("/api/v1/leagues/{league}/seasons/{season}/", { path: { season } });
  if (!fetched.data) return <Pending fetched={fetched} />;
  const { rules, standings } = fetched.data;
  const playoffs = league.events.filter((event) => event.season === season);
  const maySeed = organises && standings.filter(({ rank }) => rank !== null).length > 1;
  const forum = () => ({
    title: `${league.rules.name}: ${rules.name}`,
    head: ["#", "Player", "Won", "Drew", "Lost", scoreName(rules)],
    rows: standings.map((row) => [
      row.rank ?? "–",
      row.name,
      row.wins,
      row.draws,
      row.losses,
      score(rules, row),
    ]),
  });
  const edit = organises && ({ text: "Rules", icon: "edit", href: href(`/seasons/${season}`) } as const);
  return (
    <>
      <Card title={rules.name} action={edit}>
        {standings.length > 0 ? (
          <Standings rules={rules} standings={standings} />
        ) : (
          <p class="muted">No confirmed results in this season yet.</p>
        )}
        <p class="muted small">{inWords(rules)}</p>
        {standings.length > 0 && <ForumCopy table={forum} />}
      </Card>
      {(playoffs.length > 0 || maySeed) && (
        <Card>
          {playoffs.map((event) => (
            <EventRow key={event.id} event={event} />
          ))}
          {maySeed && (
            <Row
              icon="plus"
              title="Start playoffs"
              detail="Seeded by this table, or by rating"
              href={href(`/events/new?season=${season}`)}
            />
          )}
        </Card>
      )}
    </>
  );
}

const scoreName = ({ scoring }: Api<"SeasonRules">) => (scoring === "total" ? "Points" : "Per game");
const score = ({ scoring }: Api<"SeasonRules">, row: Api<"SeasonStanding">) =>
  scoring === "total" ? Number(row.points.toFixed(2)) : row.per_game.toFixed(2);

function inWords(rules: Api<"SeasonRules">): string {
  return [
    `${day(rules.starts)} to ${day(rules.ends)}${rules.edition ? `, ${gameName(rules.edition)} only` : ""}.`,
    `A win is worth ${rules.win}, a draw ${rules.draw} and a loss ${rules.loss}.`,
    rules.minimum_games && `A rank takes ${counted(rules.minimum_games, "game")}.`,
    rules.cap_per_opponent &&
      `Against one opponent, only ${counted(rules.cap_per_opponent, "game counts", "games count")}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function Standings({ rules, standings }: Omit<Api<"SeasonAnswer">, "id">) {
  const { league, href } = useLeague();
  const notes = (row: Api<"SeasonStanding">) =>
    dotted(
      row.player === league.me?.player && "You",
      row.rank === null && `${counted((rules.minimum_games ?? 0) - row.games, "game")} short`,
      row.by_head_to_head && "Head to head",
      row.over_cap && `${row.over_cap} over the cap`,
    );
  return (
    <table class="league-table">
      <thead class="eyebrow">
        <tr>
          <th aria-label="Rank">#</th>
          <th class="league-name">Player</th>
          <th aria-label="Wins, draws and losses">W–D–L</th>
          <th>{scoreName(rules)}</th>
        </tr>
      </thead>
      <tbody>
        {standings.map((row) => (
          <tr key={row.player}>
            <td class="muted">{row.rank ?? "–"}</td>
            <th scope="row" class="league-name">
              <a href={href(`/players/${row.player}`)}>
                {row.name} <span class="muted small">{notes(row)}</span>
              </a>
            </th>
            <td>{[row.wins, row.draws, row.losses].join("–")}</td>
            <td>
              <b>{score(rules, row)}</b>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
