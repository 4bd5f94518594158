import { useState } from "preact/hooks";
import type { Api } from "../../../api/types";
import { useEntry, useTable } from "../../../table/useTable";
import { Card, confirm, IconButton, Screen, Sheet } from "../../../ui";
import { powersOf, siteName } from "../../shared/battle/sides";
import { ConnectionStatus } from "../../shared/game/ConnectionStatus";
import { UndoStrip } from "../../shared/game/UndoStrip";
import { BattleHistory } from "./BattleHistory";
import { BattleSides } from "./BattleSides";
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
  const { site, board } = battle;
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
  return (
    <div class="fight">
      <Screen
        title={siteName(table, site)}
        subtitle={roundName(site, board.stage, board.round)}
        power={prompt ? powersOf(site, prompt.role, board.stage)[0] : undefined}
        back={back}
        actions={
          <>
            <IconButton icon="log" label="Earlier rounds" onClick={() => setReplaying(true)} />
            {table.canAct && <IconButton icon="trash" label="Abandon the battle" onClick={abandon} />}
            <ConnectionStatus />
          </>
        }
        bar={prompt && <PromptPanel {...{ battle, prompt, underOrders }} />}
      >
        {table.canAct && <UndoStrip />}
        <BattleSides battle={battle} />
        {table.canAct && table.state.options.dice !== "real" && (
          <Card>
            <InOneGo />
          </Card>
        )}
        <Sheet title="Earlier rounds" open={replaying} onClose={() => setReplaying(false)} tall>
          <BattleHistory battle={battle} />
        </Sheet>
      </Screen>
    </div>
  );
}
