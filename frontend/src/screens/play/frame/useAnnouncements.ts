import { useEffect } from "preact/hooks";
import type { Api } from "../../../api/types";
import { useTable } from "../../../table/useTable";
import { toast } from "../../../ui";

/** Whether this phone's seat plays a power that is on turn. */
export function isMyTurn({ seats, seat, state, ending }: Api<"GameAnswer">): boolean {
  const mine = seats.find(({ number }) => number === seat)?.powers ?? [];
  return !ending && state.phase !== "bid" && state.this_turn.acting.some((power) => mine.includes(power));
}

/** Tells what other phones enter, and when that brings the turn to this one. */
export function useAnnouncements(): void {
  const { connection, powerName } = useTable();
  useEffect(() => {
    let before = connection.game.peek();
    return connection.game.subscribe((game) => {
      const previous = before;
      before = game;
      const own = game?.version === connection.ownVersion;
      if (!game || !previous || game.version <= previous.version || own) return;
      const { seat, lines } = game.latest;
      if (game.state.turn_id !== previous.state.turn_id && isMyTurn(game)) {
        toast(`${lines[0]}. Your turn, ${powerName(game.state.turn)}.`);
        if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([120, 80, 120]);
      } else {
        toast(seat && !lines[0]?.startsWith(seat) ? `${lines[0]} (${seat})` : `${lines[0]}`);
      }
    });
  }, [connection]);
}
