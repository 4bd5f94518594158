import { useState } from "preact/hooks";
import type { Api } from "../../../api/types";
import { useFetched } from "../../../api/useFetched";
import { counted, inIpcs } from "../../../table/names";
import { Card, Empty, Roundel, Screen } from "../../../ui";
import { useInterval } from "../../shared/useInterval";
import { OutOfTouch } from "../LeagueScreen";
import { useLeague } from "../useLeague";
import { BracketRounds } from "./Bracket";
import { Champion } from "./EventScreen";
import { Status, Teams } from "./Pairing";
import { ClockFace } from "./RoundClock";
import { StandingsCard } from "./Standings";
import { EVENT, type Match, published, useEvent } from "./useEvent";
import { roundName } from "./words";

const REFRESH_MS = 5000;
const STANDINGS_SHOWN = 12;
const PAGE = { tables: 9, ms: 12_000 };

/** Nobody scrolls a TV, so there the tables take turns. */
function usePage(matches: Match[]): { shown: Match[]; label: string } {
  const [turned, setTurned] = useState(0);
  useInterval(() => setTurned(turned + 1), PAGE.ms);
  const pages = Math.ceil(matches.length / PAGE.tables);
  if (pages < 2 || !matchMedia("(min-width: 60rem)").matches) return { shown: matches, label: "Live wall" };
  const page = turned % pages;
  return {
    shown: matches.slice(page * PAGE.tables, (page + 1) * PAGE.tables),
    label: `Live wall, page ${page + 1} of ${pages}`,
  };
}

/** Every table, the clock and the standings, for a TV. */
export function Wall() {
  const { client } = useLeague();
  const { event, path, href, show, outOfTouch } = useEvent();
  const fetched = useFetched(async () => {
    const wall = await client.GET(`${EVENT}wall/`, { params: { path } });
    show(wall.event);
    return wall.tables;
  }, []);
  useInterval(() => fetched.loading || fetched.retry(), REFRESH_MS);
  const round = published(event).at(-1);
  const { shown, label } = usePage(round?.matches ?? []);
  return (
    <Screen title={event.rules.name} subtitle={label} back={href()} wide>
      <OutOfTouch also={outOfTouch} />
      <div class="wall">
        <div class="stack">
          <Champion wall />
          {round ? (
            <div class="spread wall-head">
              <h2>{roundName(event, round)}</h2>
              {event.stage === "playing" && <ClockFace round={round} />}
            </div>
          ) : (
            <Empty icon="people" title="The first round is still to be paired" />
          )}
          <div class="wall-tables">
            {shown.map((match) => (
              <Glance
                key={match.id}
                match={match}
                game={fetched.data?.find((each) => each.match === match.id)}
              />
            ))}
          </div>
        </div>
        <div class="stack">
          {round?.elimination ? <BracketRounds /> : <StandingsCard most={STANDINGS_SHOWN} />}
        </div>
      </div>
    </Screen>
  );
}

function Glance({ match, game }: { match: Match; game?: Api<"TableGlance"> }) {
  const live = match.result ? undefined : game;
  const power = live?.lead ? live.turn : undefined; // a campaign's turn is no one power's
  const figures = (side: string) => {
    const held = live?.sides[side];
    const cities = Object.values(live?.sides ?? {}).some(({ victory_cities }) => victory_cities > 0);
    return (
      held && (
        <span class="muted small">
          {cities && `${counted(held.victory_cities, "city", "cities")} · `}
          {inIpcs(held.production)}
        </span>
      )
    );
  };
  if (match.allies === null)
    return (
      <Card title="Bye">
        <Teams match={match} />
      </Card>
    );
  return (
    <Card title={`Table ${match.table}`} aside={<Status match={match} />} power={power}>
      <Teams match={match} figures={figures} />
      {live && (
        <p class="small beside">
          {power && <Roundel power={power} size={28} />}
          <span>
            <b>{live.finished ? "Finished, not yet reported" : live.when}</b>
            <br />
            {!live.finished && <span class="muted">{live.lead?.text}</span>}
          </span>
        </p>
      )}
    </Card>
  );
}
