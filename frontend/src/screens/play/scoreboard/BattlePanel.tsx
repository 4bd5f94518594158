import type { Api } from "../../../api/types";
import { sum } from "../../../table/forces";
import { counted } from "../../../table/names";
import { useTable } from "../../../table/useTable";
import { DiceRow, ForceLine, Icon, Roundel } from "../../../ui";
import { forceOf, powersOf, ROLES, sideName, siteName, task } from "../../shared/battle/sides";
import { columnsOf } from "../battle/dice";
import { roundName } from "../battle/rounds";
import "./BattlePanel.css";

/** More than this many would not fit, so only their hits are told. */
const MOST_DICE = 20;

/** The battle in progress: who still stands, the last dice, and who is to answer. */
export function BattlePanel({ battle: { site, board, history } }: { battle: Api<"BattleView"> }) {
  const table = useTable();
  const { stage, round, prompt } = board;
  const others = table.state.battles.length - 1;
  return (
    <section class="panel battle-panel" aria-label="Battle in progress">
      <h2>
        <Icon name="swords" /> {siteName(table, site)}{" "}
        <span class="muted">
          {roundName(site, stage, round)}
          {prompt && ` · ${sideName(table, site, prompt.role, stage)} to ${task(prompt)}`}
          {others > 0 && ` · ${others} more open`}
        </span>
      </h2>
      {ROLES.map((role) => {
        const powers = powersOf(site, role, stage);
        const standing = board[role].stacks.map((stack) => ({ ...stack, count: stack.count - stack.hit }));
        const fired = history.findLast(
          (happening): happening is Api<"VolleysFired"> =>
            happening.type === "fired" && happening.role === role,
        );
        return (
          <div key={role} class="battle-panel-side" data-power={powers[0]}>
            <h3 class="beside">
              {powers.map((power) => (
                <Roundel key={power} power={power} label={table.powerName(power)} />
              ))}
              {role === "attacker" ? "Attacks" : "Defends"}
            </h3>
            <ForceLine counts={forceOf(standing)} units={table.edition.units} />
            {fired && <LastRoll fired={fired} />}
          </div>
        );
      })}
    </section>
  );
}

function LastRoll({ fired: { volleys } }: { fired: Api<"VolleysFired"> }) {
  const hits = sum(volleys.map((volley) => volley.hits));
  const dice = volleys.flatMap(columnsOf).flatMap(([, column]) => column);
  return (
    <div class="last-roll">
      <b>{hits ? counted(hits, "hit") : "No hits"}</b>
      {dice.length > MOST_DICE ? `of ${dice.length} dice` : dice.length > 0 && <DiceRow dice={dice} />}
    </div>
  );
}
