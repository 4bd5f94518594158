import type { ComponentChildren } from "preact";
import type { Api } from "../../../api/types";
import { capitalized, counted, dotted } from "../../../table/names";
import { Card, Pending, Roundel, Row, Stat } from "../../../ui";
import { Gone, useGone } from "../Gone";
import { LeaguePage } from "../LeagueScreen";
import { ResultList } from "../results/ResultList";
import { useFromLeague, useLeague } from "../useLeague";
import { gameName, powerName } from "../words";
import { PlayerActions } from "./PlayerActions";
import { RatingChart } from "./RatingChart";

type Tally = Api<"WinsAndLosses">;

export function PlayerPage({ player }: { player: string }) {
  return <OnePlayer key={player} id={Number(player)} />;
}

function OnePlayer({ id }: { id: number }) {
  const { league, href } = useLeague();
  const fetched = useFromLeague("/api/v1/leagues/{league}/players/{player}/", { path: { player: id } });
  const gone = useGone(fetched);
  if (gone || !fetched.data) {
    return (
      <LeaguePage title="Player" back="/players">
        {gone ? <Gone what="player" /> : <Pending fetched={fetched} />}
      </LeaguePage>
    );
  }
  const { player, history, record } = fetched.data;
  const sum = (outcome: "wins" | "draws" | "losses") =>
    record.by_side.reduce((all, side) => all + side[outcome], 0);
  const rated = player.rating !== null;
  return (
    <LeaguePage title={player.name} back="/players">
      <Card>
        <div class="columns">
          <Stat
            label={rated && player.provisional ? "Provisional rating" : "Rating"}
            value={player.rating === null ? "–" : Math.round(player.rating)}
          />
          <Stat label="Won–drew–lost" value={[sum("wins"), sum("draws"), sum("losses")].join("–")} />
        </div>
        {history.length > 0 && <RatingChart history={history} start={league.rules.rating_start ?? 0} />}
      </Card>
      {Object.keys(player.by_edition).length > 1 && (
        <Card title="Rating by edition">
          {Object.entries(player.by_edition).map(([edition, { rating, rated_games, provisional }]) => (
            <Row
              key={edition}
              title={gameName(edition)}
              detail={dotted(counted(rated_games, "game"), provisional && "Provisional")}
              value={Math.round(rating)}
            />
          ))}
        </Card>
      )}
      <Tallies by="Side" tallies={record.by_side} name={({ id }) => capitalized(id)} />
      <Tallies
        by="Power"
        tallies={record.by_power}
        name={({ id }) => (
          <span class="cluster">
            <Roundel power={id} size={24} /> {powerName(id)}
          </span>
        )}
      />
      <Tallies
        by="Opponent"
        tallies={record.by_opponent}
        name={({ id, name }) => <a href={href(`/players/${id}`)}>{name}</a>}
      />
      <ResultList player={id} />
      <PlayerActions player={player} />
    </LeaguePage>
  );
}

function Tallies({
  by,
  tallies,
  name,
}: {
  by: string;
  tallies: Tally[];
  name: (tally: Tally) => ComponentChildren;
}) {
  if (tallies.length === 0) return null;
  return (
    <Card>
      <table class="league-table" aria-label={`Record by ${by.toLowerCase()}`}>
        <thead class="eyebrow">
          <tr>
            <th class="league-name">{by}</th>
            <th>Won</th>
            <th>Drew</th>
            <th>Lost</th>
          </tr>
        </thead>
        <tbody>
          {tallies.map((tally) => (
            <tr key={tally.id}>
              <th scope="row" class="league-name">
                {name(tally)}
              </th>
              <td>{tally.wins}</td>
              <td>{tally.draws}</td>
              <td>{tally.losses}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Card>
  );
}
