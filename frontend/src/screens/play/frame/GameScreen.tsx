import type { ComponentChildren } from "preact";
import { capitalized } from "../../../table/names";
import { useTable } from "../../../table/useTable";
import { type BarProps, Chip, Roundel, Screen, Tabs } from "../../../ui";
import { ConnectionStatus, UnsentNotice } from "../../shared/game/ConnectionStatus";
import { UndoStrip } from "../../shared/game/UndoStrip";
import { SeatsMoved } from "../../shared/seats/SeatNotices";
import { ClockFace } from "../clock/ClockFace";
import { PauseNotice } from "../clock/PauseNotice";
import { Beside } from "./Beside";
import { FirstSteps } from "./FirstSteps";
import { JobsNotice } from "./JobsNotice";
import { useNotePurchases } from "./purchases";
import { isMyTurn, useAnnouncements } from "./useAnnouncements";
import { VerdictWithdrawn } from "./VerdictWithdrawn";
import "../../shared/game/frame.css";

interface GameScreenProps extends BarProps {
  tab: "turn" | "score" | "log" | "more";
  children?: ComponentChildren;
}

/** The frame of a game's four tabs: whose turn it is, the connection, and Undo. */
export function GameScreen({ tab, children, ...bar }: GameScreenProps) {
  const table = useTable();
  const { game, state, href, powerName } = table;
  useAnnouncements();
  useNotePurchases();
  const mine = isMyTurn(table.game);
  const tabs = [
    { id: "turn", label: "Turn", icon: "flag", href: href(), badge: state.battles.length },
    { id: "score", label: "Score", icon: "chart", href: href("/score") },
    { id: "log", label: "Log", icon: "log", href: href("/log") },
    { id: "more", label: "More", icon: "menu", href: href("/more") },
  ] as const;
  return (
    <div class="game-frame" data-my-turn={mine || undefined}>
      <Screen
        title={game.ending ? game.name || "Game over" : powerName(state.turn)}
        subtitle={
          <>
            {mine && <span class="your-turn">Your turn</span>} Round {state.round}
            {!mine && ` · ${game.ending ? "Finished" : capitalized(state.phase)}`}
          </>
        }
        art={!game.ending && <Roundel power={state.turn} size={36} />}
        power={game.ending ? undefined : state.turn}
        actions={
          <>
            <ClockFace />
            {game.role === "spectator" && <Chip icon="eye">Watching</Chip>}
            <ConnectionStatus />
          </>
        }
        {...bar}
        tabs={<Tabs label="Game" tabs={tabs} current={tab} />}
      >
        <UndoStrip />
        <UnsentNotice />
        <JobsNotice />
        <PauseNotice />
        <SeatsMoved />
        <VerdictWithdrawn />
        {tab === "turn" && <FirstSteps />}
        {children}
      </Screen>
      <Beside withScore={tab !== "score"} />
    </div>
  );
}
