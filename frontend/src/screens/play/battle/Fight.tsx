import { useState } from "preact/hooks";
import type { Api } from "../../../api/types";
import { useEntry, useTable } from "../../../table/useTable";
import { Card, confirm, IconButton, Notice, Screen, Sheet } from "../../../ui";
import { powersOf, siteName } from "../../shared/battle/sides";
import { ConnectionStatus } from "../../shared/game/ConnectionStatus";
import { UndoStrip } from "../../shared/game/UndoStrip";
import { CalculatorButton } from "../../shared/odds/CalculatorButton";
import { asItStands } from "../../shared/odds/fromGame";
import { BattleHistory } from "./BattleHistory";
import { BattleSides } from "./BattleSides";
import { ChangeForces } from "./mending/ChangeForces";
import { FixRoll } from "./mending/FixRoll";
import { Mending } from "./mending/Mending";
import { useChangingForces } from "./mending/useChangingForces";
import { InOneGo } from "./OpenBattles";
import { PromptPanel } from "./prompts/PromptPanel";
import { roundName } from "./rounds";
import { underWay, useCombat } from "./useCombat";
import "./Fight.css";

/** An open battle: the battle board, and its one prompt under the thumb. */
export function Fight({ battle, back }: { battle: Api<"BattleView">; back: string }) {
  const table = useTable();
  const { enter } = useEntry();
  const [replaying, setReplaying] = useState(false);
  // A roll is named by its place in the history, which holds only until the battle next moves.
  const [fixing, setFixing] = useState<{ at: number; prompt_id: string }>();
  const { site, board, prompt_id } = battle;
  const { prompt } = board;
  const job = useCombat(site.id).data?.job;
  const underOrders = underWay(job) && job?.result.some(({ id }) => id === site.id);
  const abandon = async () => {
    const body =
      "It leaves the battle board with no result, and changes no marker. Its dice stay in the log.";
    if (await confirm({ title: "Abandon this battle?", body, action: "Abandon", danger: true })) {
      await enter({ type: "abandon_battle", battle: site.id });
    }
  };
  const { changing, leave } = useChangingForces();
  if (changing && table.canAct) return <ChangeForces battle={battle} back={leave} />;
  return (
    <div class="fight">
      <Screen
        title={siteName(table, site)}
        subtitle={roundName(site, board.stage, board.round)}
        power={prompt ? powersOf(site, prompt.role, board.stage)[0] : undefined}
        back={back}
        actions={
          <>
            <IconButton icon="log" label="Earlier battle rounds" onClick={() => setReplaying(true)} />
            {table.canAct && <IconButton icon="trash" label="Abandon the battle" onClick={abandon} />}
            <ConnectionStatus />
          </>
        }
        bar={prompt && <PromptPanel {...{ battle, prompt, underOrders }} />}
      >
        {table.canAct && <UndoStrip />}
        <GoingOver battle={battle} />
        <BattleSides
          battle={battle}
          onFix={table.canAct ? (at) => setFixing({ at, prompt_id }) : undefined}
        />
        {table.canAct && (
          <Card>
            <Mending battle={battle} />
            {table.state.options.dice !== "real" && <InOneGo />}
          </Card>
        )}
        <CalculatorButton battle={() => asItStands(table, battle)} />
        {fixing?.prompt_id === prompt_id && (
          <FixRoll battle={battle} at={fixing.at} onClose={() => setFixing(undefined)} />
        )}
        <Sheet title="Earlier battle rounds" open={replaying} onClose={() => setReplaying(false)} tall>
          <BattleHistory battle={battle} />
        </Sheet>
      </Screen>
    </div>
  );
}

/** Says why a mended battle has gone back, for as long as dice from before are waiting. */
function GoingOver({ battle: { site, board } }: { battle: Api<"BattleView"> }) {
  const ahead = (board.kept?.rolls ?? []).filter(({ stage, round }) =>
    stage === board.stage ? round >= board.round : stage === "land",
  );
  const last = ahead.toSorted((a, b) => b.stage.localeCompare(a.stage) || a.round - b.round).at(-1);
  if (!last) return null;
  return (
    <Notice title="Going over it on the same dice">
      Rolls are kept as far as {last.round ? "" : "the "}
      {roundName(site, last.stage, last.round).toLowerCase()}. You are asked only what the change affects.
    </Notice>
  );
}
