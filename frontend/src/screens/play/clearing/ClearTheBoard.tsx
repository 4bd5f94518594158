import type { Api } from "../../../api/types";
import { useFromGame } from "../../../table/useFromGame";
import { useTable } from "../../../table/useTable";
import { Empty, Roundel, Screen } from "../../../ui";
import { ClearingList } from "./ClearingList";
import { useCleared } from "./useCleared";

/** The latest combat's list. It stays through the following turn, until that has combat of its own. */
export function ClearTheBoard() {
  const { state, href } = useTable();
  const combat = state.combat_to_clear;
  if (combat) return <Listing key={combat.turn_id} combat={combat} />;
  return (
    <Screen title="Clear the board" back={href()} main={{ text: "Earlier battles", href: href("/battles") }}>
      <Empty title="Nothing to clear" icon="check">
        Neither this turn nor the last had a battle or a raid.
      </Empty>
    </Screen>
  );
}

function Listing({ combat }: { combat: Api<"CombatToClear"> }) {
  const { turns_ago: turnsAgo, turn_id, power } = combat;
  const ticks = useCleared(turn_id);
  const { game, connection, href, powerName } = useTable();
  const fetched = useFromGame(
    "/api/v1/games/{id}/combat/results/",
    [turnsAgo || game.version, turnsAgo, connection.online.value],
    {
      query: { turns_ago: turnsAgo },
    },
  );
  const results = fetched.data;
  return (
    <Screen
      title="Clear the board"
      subtitle={`${powerName(power)}${results ? `, round ${results.round}` : ""}`}
      art={<Roundel power={power} />}
      power={power}
      back={href()}
      main={{ text: "Done", href: href(), onClick: turnsAgo ? ticks.finish : undefined }}
      awaiting={results ? undefined : fetched}
    >
      {results && <ClearingList results={results} from="clear" ticks={ticks} />}
    </Screen>
  );
}
