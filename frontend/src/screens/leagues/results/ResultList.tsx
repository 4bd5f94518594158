import type { Api } from "../../../api/types";
import { capitalized, dotted } from "../../../table/names";
import { Card, Chip, Row } from "../../../ui";
import { ForumCopy } from "../ForumCopy";
import { withOwnRuling } from "../forum";
import { LeagueScreen, useReportAction } from "../LeagueScreen";
import { Pages } from "../Pages";
import { useLeague } from "../useLeague";
import { day, gameName, type Played } from "../words";
import { headline, statusOf, teamOf } from "./telling";

const wonByForfeit = ({ winner, ended_by }: Played) => winner && ended_by === "forfeit";

export function ResultRow({ result }: { result: Api<"ResultView"> }) {
  const { href } = useLeague();
  const { game } = result;
  const { label, tone, icon } = statusOf(result);
  const settled = result.status === "confirmed";
  const detail = (
    <>
      {dotted(
        day(game.date),
        gameName(game.edition, game.scenario),
        game.winner && !game.sides_unknown && `${capitalized(game.winner)} won`,
        wonByForfeit(game) && "By forfeit",
        result.own_ruling && "Organiser's own ruling",
      )}{" "}
      {!settled && (
        <span class="league-status">
          <Chip tone={tone} icon={icon}>
            {label}
          </Chip>
        </span>
      )}
    </>
  );
  return <Row title={headline(game)} detail={detail} href={href(`/results/${result.id}`)} />;
}

export function ResultList({ player }: { player?: number }) {
  const { client, path } = useLeague();
  const load = (offset: number) =>
    client.GET("/api/v1/leagues/{league}/results/", { params: { path, query: { offset, player } } });
  return (
    <Card title="Results">
      <Pages
        load={load}
        row={(result) => <ResultRow key={result.id} result={result} />}
        empty="No results yet."
      />
    </Card>
  );
}

export function Results() {
  const { league, client, path } = useLeague();
  const forum = async () => {
    const params = { path, query: { limit: 100 } };
    const { results } = await client.GET("/api/v1/leagues/{league}/results/", { params });
    const confirmed = results.filter(({ status }) => status === "confirmed");
    return {
      title: `${league.rules.name}: latest results`,
      head: ["Date", "Game", "Result", "Axis", "Bid"],
      rows: confirmed.map(({ game, own_ruling }) => [
        game.date,
        gameName(game.edition, game.scenario),
        withOwnRuling(`${headline(game)}${wonByForfeit(game) ? " by forfeit" : ""}`, { own_ruling }),
        game.sides_unknown ? "" : teamOf(game.axis),
        game.bid ?? "",
      ]),
    };
  };
  return (
    <LeagueScreen tab="/results" main={useReportAction()}>
      <ResultList />
      <ForumCopy table={forum} />
    </LeagueScreen>
  );
}
