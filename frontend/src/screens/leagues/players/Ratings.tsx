import { useState } from "preact/hooks";
import { answer } from "../../../api/client";
import type { Api } from "../../../api/types";
import { counted } from "../../../table/names";
import { Button, Card, Empty, Icon, Notice, Pending, Row, SearchField, toast } from "../../../ui";
import { IfJobsStopped } from "../../JobsStopped";
import { LeagueScreen } from "../LeagueScreen";
import { useLeague } from "../useLeague";
import { folded, usePlayers } from "../usePlayers";
import { dotted } from "../words";
import { NameSheet } from "./NameSheet";
import { useFreshRatings } from "./useFreshRatings";

type Player = Api<"PlayerView">;

const PAGE = 50;
const SEARCH_FROM = 12;

const established = (player: Player) => player.rating !== null && !player.provisional;

export function Ratings() {
  const { league, client, path, reload } = useLeague();
  const current = useFreshRatings();
  const fetched = usePlayers();
  const [adding, setAdding] = useState(false);
  const [typed, setTyped] = useState("");
  const players = fetched.data ?? [];
  const add = async (name: string) => {
    const added = await answer(
      client.POST("/api/v1/leagues/{league}/players/", { params: { path }, body: { name } }),
    );
    toast(
      players.some(({ id }) => id === added.id) ? `${added.name} is here already.` : `Added ${added.name}.`,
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
      {players.length >= SEARCH_FROM && (
        <SearchField label="Find a player" value={typed} onChange={setTyped} />
      )}
      {!current && <Notice>Ratings are being worked out again.</Notice>}
      {!current && <IfJobsStopped>These ratings leave out the latest results.</IfJobsStopped>}
      <Group title="Ratings" ranked typed={typed} players={players.filter(established)} />
      <Group
        title="Provisional"
        typed={typed}
        players={players.filter((one) => one.rating !== null && one.provisional)}
      />
      <Group title="Not rated yet" typed={typed} players={players.filter((one) => one.rating === null)} />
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
  const rank = (player: Player) => players.findIndex(({ rating }) => rating === player.rating) + 1;
  if (found.length === 0) return null;
  return (
    <Card title={title}>
      {found.slice(0, most).map((player) => (
        <Row
          key={player.id}
          art={ranked && <span class="league-place">{rank(player)}</span>}
          title={player.name}
          detail={dotted(
            player.id === league.me?.player && "You",
            player.rated_games && counted(player.rated_games, "game"),
          )}
          value={player.rating === null ? null : Math.round(player.rating)}
          href={href(`/players/${player.id}`)}
        />
      ))}
      {found.length > most && (
        <Row art={<Icon name="down" />} title="Show more" onClick={() => setMost(most + PAGE)} />
      )}
    </Card>
  );
}
