import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { type BarProps, Button, Chip, IconButton, Notice, Screen, Sheet, Tabs } from "../../ui";
import { dated, PARTS, phaseName } from "../shared/campaignWords";
import { QuietTime } from "../shared/clock/QuietTime";
import { whyStopped } from "../shared/clock/words";
import { ConnectionStatus, UnsentNotice } from "../shared/game/ConnectionStatus";
import { useOthersEntries } from "../shared/game/useOthersEntries";
import { KeepCode, SeatsMoved } from "../shared/seats/SeatNotices";
import { Finder } from "./Finder";
import { Headline } from "./Headline";
import { useCampaign, useWaiting } from "./useCampaign";
import { LandedNotice } from "./Waiting";
import "../shared/game/frame.css";

interface FrameProps extends BarProps {
  tab: "now" | "sheets" | "ledger" | "log" | "more";
  /** In place of the date, which then goes under it. */
  title?: string;
  back?: string;
  /** The page has a finder of its own. */
  finding?: boolean;
  children?: ComponentChildren;
}

/** The frame of a campaign's tabs: where play stands, the connection, the latest result and Undo. */
export function Frame({ tab, title, back, finding, children, ...bar }: FrameProps) {
  const { connection, game, state, href } = useCampaign();
  // The headline tells of an action, unless a sheet covers it.
  useOthersEntries(connection, ({ undo, version }) =>
    undo?.entry === version && !document.querySelector("dialog[open]") ? "" : undefined,
  );
  const { date, part } = state.now;
  const { phase } = useWaiting();
  const [searching, setSearching] = useState(false);
  const stopSearching = () => setSearching(false);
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
            {!finding && <IconButton icon="search" label="Find a form" onClick={() => setSearching(true)} />}
            <ConnectionStatus />
          </>
        }
        {...bar}
        tabs={<Tabs label="Game" tabs={tabs} current={tab} />}
      >
        <Headline />
        <UnsentNotice />
        <LandedNotice />
        {stopped && (
          <Notice title={stopped} action={<Button href={href("/clock")}>Clock and notes</Button>} />
        )}
        <QuietTime />
        <SeatsMoved />
        {tab === "now" && <KeepCode />}
        {children}
      </Screen>
      <Sheet title="Find" open={searching} onClose={stopSearching} tall>
        <Finder autoFocus onChoose={stopSearching} />
      </Sheet>
    </div>
  );
}
