import { useLocation } from "preact-iso";
import { useTable } from "../../../table/useTable";
import { Empty, Notice, Pending, Screen } from "../../../ui";
import { LateFix } from "./LateFix";
import { MarkerFix } from "./MarkerFix";
import { usePast } from "./past";
import { TurnFix } from "./TurnFix";
import { TurnList } from "./TurnList";

/**
 * The address says where a fix starts: at a turn (`round` and `power`), an `entry`, a `territory`, or the key of a
 * `late` entry that is paused on this phone.
 */
export function Fix() {
  const { canAct, connection, href, territories } = useTable();
  const { query, route } = useLocation();
  const past = usePast();
  const turns = past.data?.turns;
  const land = territories.get(query.territory ?? "");
  const entry = turns?.flatMap(({ entries }) => entries).find(({ entry }) => `${entry}` === query.entry);
  const turn = turns?.find(({ round, power, entries }) =>
    entry ? entries.includes(entry) : `${round}` === query.round && power === query.power,
  );
  const late = connection.outbox.paused.value;
  if (canAct && turns && late && late.key === query.late) return <LateFix late={late} turns={turns} />;
  if (canAct && turns && land) return <MarkerFix land={land} turns={turns} />;
  if (canAct && turns && turn) return <TurnFix key={turn.id} turn={turn} turns={turns} entry={entry} />;
  return (
    <Screen title="Fix the past" subtitle="Which turn went wrong?" back={href("/more")}>
      {!canAct ? (
        <Empty title="The past is closed" icon="undo">
          Only a player can correct it, and only while the game is under way.
        </Empty>
      ) : turns ? (
        <>
          {query.entry && <Notice>That entry no longer counts, so there is nothing in it to fix.</Notice>}
          <TurnList
            turns={turns}
            onPick={({ round, power }) => route(href(`/fix?round=${round}&power=${power}`))}
          />
        </>
      ) : (
        <Pending fetched={past} />
      )}
    </Screen>
  );
}
