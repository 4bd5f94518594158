import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { Button, Chip, Notice, Screen, Tabs, toast } from "../../ui";
import { whyStopped } from "../clock/words";
import { ConnectionStatus, UnsentNotice } from "../game/ConnectionStatus";
import { UndoStrip } from "../game/UndoStrip";
import { useCampaign } from "./useCampaign";
import { dated, PARTS, phaseName } from "./words";
import "../game/GameScreen.css";

interface FrameProps {
  tab: "now" | "sheets" | "ledger" | "log" | "more";
  /** In place of the date, which then goes under it. */
  title?: string;
  back?: string;
  bar?: ComponentChildren;
  children?: ComponentChildren;
}

/** The frame of a campaign's tabs: where play stands, the connection, and Undo. */
export function Frame({ tab, title, back, bar, children }: FrameProps) {
  const { game, state, href } = useCampaign();
  useOthersEntries();
  const { date, part, phase } = state.now;
  const tabs = [
    { id: "now", label: "Now", icon: "flag", href: href() },
    { id: "sheets", label: "Sheets", icon: "edit", href: href("/sheets") },
    { id: "ledger", label: "Ledger", icon: "coins", href: href("/ledger") },
    { id: "log", label: "Log", icon: "log", href: href("/log") },
    { id: "more", label: "More", icon: "menu", href: href("/more") },
  ] as const;
  const where = game.ending ? ["Finished"] : [PARTS[part], !title && phase && phaseName(phase)];
  const stopped = whyStopped(game.time);
  return (
    <div class="game-frame campaign">
      <Screen
        title={title ?? dated(date)}
        subtitle={[title && dated(date), ...where].filter(Boolean).join(" · ")}
        back={back}
        actions={
          <>
            {game.role === "spectator" && <Chip icon="eye">Watching</Chip>}
            <ConnectionStatus />
          </>
        }
        bar={bar}
        tabs={<Tabs label="Game" tabs={tabs} current={tab} />}
      >
        <UndoStrip />
        <UnsentNotice />
        {stopped && (
          <Notice title={stopped} action={<Button href={href("/clock")}>Clock and notes</Button>} />
        )}
        {children}
      </Screen>
    </div>
  );
}

function useOthersEntries(): void {
  const { connection } = useCampaign();
  useEffect(() => {
    let before = connection.game.peek()?.version ?? 0;
    return connection.game.subscribe((game) => {
      if (!game) return;
      const { seat, lines } = game.latest;
      if (game.version > before && game.version !== connection.ownVersion) {
        toast(seat ? `${lines[0]} (${seat})` : `${lines[0]}`);
      }
      before = game.version;
    });
  }, [connection]);
}
