import { useTable } from "../../../table/useTable";
import { Button, Card, Roundel } from "../../../ui";
import { Paged } from "../../shared/game/Paged";
import { saveLedger } from "../../shared/game/useExport";
import { GameScreen } from "../frame/GameScreen";
import { BattleSteps, LogEntry } from "./Entries";
import { byTurn, correctionsOf, type Entry } from "./grouping";
import "../../shared/game/log.css";

export function Log() {
  const { connection, game, state } = useTable();
  const load = (before?: number) => connection.courier.logPage(before, undefined, 0);
  const save = () => saveLedger(connection, `referee-${game.scenario}-round-${state.round}-ledger.csv`);
  return (
    <GameScreen tab="log">
      <div class="log-tools spread">
        <span class="muted small">Newest first</span>
        <Button variant="quiet" icon="download" request={save}>
          Ledger as CSV
        </Button>
      </div>
      <Paged load={load}>{(entries) => <Turns entries={entries} />}</Paged>
    </GameScreen>
  );
}

function Turns({ entries }: { entries: Entry[] }) {
  const { canAct, href, powerName } = useTable();
  const corrections = correctionsOf(entries);
  return (
    <>
      {byTurn(entries).map(({ round, power, key, items }) => {
        const title = `Round ${round} · ${powerName(power)}`;
        const fix = (
          <Button
            variant="quiet"
            label={`Fix turn: ${title}`}
            href={href(`/fix?round=${round}&power=${power}`)}
          >
            Fix turn
          </Button>
        );
        return (
          <Card
            key={key}
            title={title}
            power={power}
            aside={canAct ? fix : <Roundel power={power} size={22} />}
          >
            {items.map((item) =>
              item.battle ? (
                <BattleSteps key={item.battle} item={item} corrections={corrections} />
              ) : (
                <LogEntry key={item.entries[0].version} entry={item.entries[0]} corrections={corrections} />
              ),
            )}
          </Card>
        );
      })}
    </>
  );
}
