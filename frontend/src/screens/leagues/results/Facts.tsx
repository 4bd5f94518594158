import { Fragment } from "preact";
import type { Api } from "../../../api/types";
import { capitalized } from "../../../table/names";
import { Card, Chip } from "../../../ui";
import { day, gameName, OWN_RULING, type Played, SIDES } from "../words";
import { ENDINGS, headline, statusOf } from "./telling";

export function Verdict({ result }: { result: Api<"ResultView"> }) {
  const { label, tone, icon, meaning } = statusOf(result);
  return (
    <Card>
      <h2 class="league-headline">{headline(result.game)}</h2>
      <div class="cluster" role="status">
        <Chip tone={tone} icon={icon}>
          {label}
        </Chip>
        <span class="muted small">{meaning}</span>
      </div>
      {result.own_ruling && <p class="small">{OWN_RULING}</p>}
      {result.dispute && <p>“{result.dispute}”</p>}
    </Card>
  );
}

const bySide = (counts: Record<string, number> = {}) =>
  SIDES.flatMap((side) => (side in counts ? `${capitalized(side)} ${counts[side]}` : [])).join(", ");

const when = (fell?: Api<"SeasonOfWar"> | null) => fell && `${capitalized(fell.season)} ${fell.year}`;

/** All that is recorded of a game, but for who played. */
export function Facts({ game }: { game: Played }) {
  const facts = Object.entries({
    Game: gameName(game.edition, game.scenario),
    Played: day(game.date),
    Winner: game.winner ? !game.sides_unknown && capitalized(game.winner) : "Nobody",
    Sides: game.sides_unknown && "Not recorded",
    "Ended by": ENDINGS[game.ended_by ?? "victory"],
    Rounds: game.rounds,
    Bid: game.bid && game.bid_side ? `${game.bid} to the ${capitalized(game.bid_side)}` : game.bid,
    Cities: bySide(game.cities),
    Income: bySide(game.production),
    "Germany fell": when(game.germany_fell),
    "Japan fell": when(game.japan_fell),
    Options: capitalized(game.options?.join(", ") ?? ""),
    Note: game.note,
  }).filter(([, value]) => value || value === 0);
  return (
    <Card>
      <dl class="league-facts">
        {facts.map(([name, value]) => (
          <Fragment key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </Fragment>
        ))}
      </dl>
    </Card>
  );
}
