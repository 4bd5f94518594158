import type { Api } from "../../../api/types";
import { sentences } from "../../../table/names";
import { useTable } from "../../../table/useTable";
import { useOthersEntries } from "../../shared/game/useOthersEntries";

/** Whether this phone's seat plays a power that is on turn. */
export function isMyTurn({ seats, seat, state, ending }: Api<"GameAnswer">): boolean {
  const mine = seats.find(({ number }) => number === seat)?.powers ?? [];
  return !ending && state.phase !== "bid" && state.this_turn.acting.some((power) => mine.includes(power));
}

/** Tells what other phones enter, and when that brings the turn to this one. */
export function useAnnouncements(): void {
  const { connection, powerName } = useTable();
  useOthersEntries(connection, (game, before) => {
    const { seat, lines } = game.latest;
    if (game.state.turn_id === before.state.turn_id || !isMyTurn(game))
      return seat === powerName(before.state.turn) ? lines[0] : undefined;
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([120, 80, 120]);
    return sentences(...lines.slice(0, 1), `Your turn, ${powerName(game.state.turn)}`);
  });
}
