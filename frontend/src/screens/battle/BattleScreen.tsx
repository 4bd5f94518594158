import { useLocation } from "preact-iso";
import { answer, messageOf, Refused } from "../../api/client";
import { useFetched } from "../../api/useFetched";
import { useTable } from "../../table/useTable";
import { Button, Empty, Loading, Notice, Screen } from "../../ui";
import { UndoStrip } from "../game/UndoStrip";
import { BattleHistory } from "./BattleHistory";
import { BattleResult } from "./BattleResult";
import { Fight } from "./Fight";
import { verdict } from "./results";
import { Settled } from "./Settled";
import { powersOf, sideName, siteName } from "./sides";

/** One battle: the battle board while it is open, then its result. An undo may turn either into the other. */
export function BattleScreen({ battle: id }: { battle: string }) {
  const open = useTable().state.battles.find(({ site }) => site.id === id);
  return open ? <Fight key={id} battle={open} /> : <Finished key={id} id={id} />;
}

function Finished({ id }: { id: string }) {
  const table = useTable();
  const { route } = useLocation();
  const { connection, game, state, href } = table;
  const params = { path: { id: game.id, battle: id } };
  const { data, error, retry } = useFetched(
    () => answer(connection.api.GET("/api/v1/games/{id}/battles/{battle}/", { params })),
    [game.version],
  );
  const missing = error instanceof Refused && error.problem.status === 404;
  const report = missing ? undefined : data;
  const next = state.battles[0];
  const onTurn =
    report?.round === state.round &&
    powersOf(report.site, "attacker").some((power) => state.this_turn.acting.includes(power));
  const bar = (
    <Settled on={Boolean(report)}>
      <div class="action-bar">
        {next ? (
          <Button onClick={() => route(href(`/battle/${next.site.id}`))}>Next battle</Button>
        ) : (
          table.canAct && onTurn && <Button onClick={() => route(href("/battle"))}>Another battle</Button>
        )}
        <Button variant="primary" onClick={() => route(href())}>
          Done
        </Button>
      </div>
    </Settled>
  );
  return (
    <Screen
      title={report ? siteName(table, report.site) : "Battle"}
      subtitle={report && `Round ${report.round} · attacked by ${sideName(table, report.site, "attacker")}`}
      power={report && verdict(table, report).power}
      back={href(onTurn ? "" : "/battles")}
      bar={bar}
    >
      {report ? (
        <>
          {onTurn && (
            <Settled on={game.undo?.entry}>
              <UndoStrip />
            </Settled>
          )}
          <BattleResult report={report} />
          <BattleHistory battle={report} />
        </>
      ) : missing ? (
        <Empty title="This battle is not on the battle board" icon="swords">
          It may have been taken back.
        </Empty>
      ) : error ? (
        <Notice tone="error" action={<Button onClick={retry}>Try again</Button>}>
          {messageOf(error)}
        </Notice>
      ) : (
        <Loading />
      )}
    </Screen>
  );
}
