import { useState } from "preact/hooks";
import { keep, recall } from "../../../storage";
import { type Table, useTable } from "../../../table/useTable";

const EVENING_MS = 12 * 60 * 60 * 1000;

/** This phone is not offered this list again until another day. */
export function markSetUp({ game }: Table, list: string): void {
  keep(`set-up.${game.id}`, { list, at: Date.now() });
}

/** The checklist is on offer until the first purchase, and again for as long as a census is current. */
export function useBoxOffer() {
  const table = useTable();
  const { game, state, canAct } = table;
  const [, redraw] = useState("");
  const { now, taken } = state.census;
  const packed = taken?.mark === now.mark;
  const fresh = state.turn_id === "t0" && ["bid", "research", "purchase"].includes(state.phase);
  const list = packed ? now.mark : "start";
  const ready = recall(`set-up.${game.id}`, { list: "", at: 0 });
  if (!canAct || !(packed || fresh) || (ready.list === list && Date.now() - ready.at < EVENING_MS))
    return undefined;
  const dismiss = () => {
    markSetUp(table, list);
    redraw(list);
  };
  return { packed, dismiss };
}
