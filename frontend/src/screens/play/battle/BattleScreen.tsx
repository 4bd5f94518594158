import { useLocation } from "preact-iso";
import { Refused } from "../../../api/client";
import { useFromGame } from "../../../table/useFromGame";
import { useTable } from "../../../table/useTable";
import { Button, Empty, Pending, Screen } from "../../../ui";
import { powersOf, sideName, siteName } from "../../shared/battle/sides";
import { UndoStrip } from "../../shared/game/UndoStrip";
import { BattleHistory } from "./BattleHistory";
import { BattleResult } from "./BattleResult";
import { Fight } from "./Fight";
import { verdict } from "./results";

/** One battle: the battle board while it is open, then its result. An undo may turn either into the other. */
export function BattleScreen({ battle: id }: { battle: string }) {
  const { state, href } = useTable();
  const combat = useLocation().query.from === "combat" ? href("/combat") : undefined;
  const open = state.battles.find(({ site }) => site.id === id);
  if (open) return <Fight key={id} battle={open} back={combat ?? href()} />;
  return <Finished key={id} id={id} combat={combat} />;
}

/** `combat` is the address to return to, for a battle opened from bulk combat. */
function Finished({ id, combat }: { id: string; combat?: string }) {
  const table = useTable();
  const { route } = useLocation();
  const { game, state, href } = table;
  const fetched = useFromGame("/api/v1/games/{id}/battles/{battle}/", [game.version], {
    path: { battle: id },
  });
  const missing = fetched.error instanceof Refused && fetched.error.problem.status === 404;
  const report = missing ? undefined : fetched.data;
  const next = state.battles[0];
  const onTurn =
    report?.round === state.round &&
    powersOf(report.site, "attacker").some((power) => state.this_turn.acting.includes(power));
  const bar = combat ? null : next ? (
    <Button onClick={() => route(href(`/battle/${next.site.id}`))}>Next battle</Button>
  ) : (
    table.canAct && onTurn && <Button onClick={() => route(href("/battle"))}>Another battle</Button>
  );
  const main = { text: "Done", onClick: () => route(combat ?? href()) };
  return (
    <Screen
      title={report ? siteName(table, report.site) : "Battle"}
      subtitle={report && `${sideName(table, report.site, "attacker")}, game round ${report.round}`}
      power={report && verdict(table, report).power}
      back={combat ?? href(onTurn ? "" : "/battles")}
      bar={bar}
      main={main}
    >
      {report ? (
        <>
          {onTurn && !combat && <UndoStrip />}
          <BattleResult report={report} />
          <BattleHistory battle={report} />
        </>
      ) : missing ? (
        <Empty title="This battle is not on the battle board" icon="swords">
          It may have been taken back.
        </Empty>
      ) : (
        <Pending fetched={fetched} />
      )}
    </Screen>
  );
}
