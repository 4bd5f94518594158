import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import type { Api } from "../../../api/types";
import { counted, dotted, sentences } from "../../../table/names";
import { Button, Card, Empty, Notice, Pending, Row, SearchField, Select, toast } from "../../../ui";
import { IfJobsStopped } from "../../shared/JobsStopped";
import { ForumCopy } from "../ForumCopy";
import { LeagueScreen } from "../LeagueScreen";
import { useLeague } from "../useLeague";
import { folded, usePlayers } from "../usePlayers";
import { editions, gameName } from "../words";
import { NameSheet } from "./NameSheet";

type Player = Api<"PlayerView">;

const PAGE = 50;
const SEARCH_FROM = 12;

const established = (player: Player) => player.rating !== null && !player.provisional;

const provisional = (player: Player) => player.rating !== null && player.provisional;
const rankIn = (players: Player[], player: Player) =>
  players.findIndex(({ rating }) => rating === player.rating) + 1;

/** Those who have played an edition, with its ratings for their own, the highest first. */
function ratedIn(players: Player[], edition: string): Player[] {
  return players
    .filter(({ by_edition }) => by_edition[edition])
    .map((player) => ({ ...player, ...player.by_edition[edition] }))
    .sort((a, b) => (b.rating ?? 0) - (a.rating ?? 0));
}

export function Ratings() {
  const { league, client, path, href, reload } = useLeague();
  const current = league.ratings_current;
  const fetched = usePlayers();
  const [adding, setAdding] = useState(false);
  const [typed, setTyped] = useState("");
  const { query, route } = useLocation();
  const everyone = fetched.data ?? [];
  const played = Object.keys(editions.value).filter((id) => everyone.some((one) => one.by_edition[id]));
  const edition = played.find((id) => id === query.edition) ?? "";
  const players = edition ? ratedIn(everyone, edition) : everyone;
  const ranked = players.filter(established);
  const forum = () => ({
    title: `${league.rules.name}: ratings${edition && `, ${gameName(edition)}`}`,
    head: ["#", "Player", "Rating", "Games"],
    rows: [...ranked, ...players.filter(provisional)].map((one) => [
      established(one) ? rankIn(ranked, one) : "Provisional",
      one.name,
      Math.round(one.rating ?? 0),
      one.rated_games,
    ]),
  });
  const add = async (name: string) => {
    const added = await client.POST("/api/v1/leagues/{league}/players/", {
      params: { path },
      body: { name },
    });
    toast(
      everyone.some(({ id }) => id === added.id)
        ? `${added.name} is here already.`
        : sentences(`Added ${added.name}`),
    );
    reload();
  };
  const bar = league.me && (
    <Button icon="plus" onClick={() => setAdding(true)}>
      Add a player
    </Button>
  );
  return (
    <LeagueScreen tab="/players" bar={bar}>
      {!fetched.data && <Pending fetched={fetched} />}
      {fetched.data?.length === 0 && (
        <Empty title="No players yet" icon="people">
          A player is a name in the records, and needs no account.
        </Empty>
      )}
      {played.length > 1 && (
        <Select
          label="Edition"
          hideLabel
          options={[
            { value: "", label: "All editions" },
            ...played.map((id) => ({ value: id, label: gameName(id) })),
          ]}
          value={edition}
          onChange={(id) => route(href(id ? `/players?edition=${id}` : "/players"), true)}
        />
      )}
      {everyone.length >= SEARCH_FROM && (
        <SearchField label="Find a player" value={typed} onChange={setTyped} />
      )}
      {!current && <IfJobsStopped>These ratings leave out the latest results.</IfJobsStopped>}
      <Group title="Ratings" ranked typed={typed} players={ranked} />
      <Group title="Provisional" typed={typed} players={players.filter(provisional)} />
      <Group title="Not rated yet" typed={typed} players={players.filter((one) => one.rating === null)} />
      {played.length > 0 && <ForumCopy table={forum} />}
      {/* Last, since it comes and goes with every result, and would push the rows about. */}
      {!current && <Notice>Ratings are being worked out again.</Notice>}
      {adding && (
        <NameSheet title="Add a player" action="Add" onSave={add} onClose={() => setAdding(false)} />
      )}
    </LeagueScreen>
  );
}

interface GroupProps {
  title: string;
  players: Player[];
  typed: string;
  ranked?: boolean;
}

function Group({ title, players, typed, ranked }: GroupProps) {
  const { league, href } = useLeague();
  const [most, setMost] = useState(PAGE);
  const found = players.filter(({ name }) => folded(name).includes(folded(typed)));
  if (found.length === 0) return null;
  return (
    <Card title={title}>
      {found.slice(0, most).map((player) => (
        <Row
          key={player.id}
          art={ranked && <span class="league-place">{rankIn(players, player)}</span>}
          title={player.name}
          detail={dotted(
            player.id === league.me?.player && "You",
            player.rated_games && counted(player.rated_games, "game"),
          )}
          value={player.rating === null ? null : Math.round(player.rating)}
          href={href(`/players/${player.id}`)}
        />
      ))}
      {found.length > most && <Row icon="down" title="Show more" onClick={() => setMost(most + PAGE)} />}
    </Card>
  );
}
