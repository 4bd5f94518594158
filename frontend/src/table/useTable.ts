import { createContext } from "preact";
import { useContext, useRef, useState } from "preact/hooks";
import type { Action, Api } from "../api/types";
import { type Acted, act, preview } from "./act";
import type { Connection } from "./Connection";
import { describe } from "./describe";
import { forecast, foreseeable } from "./forecast";
import type { Names } from "./names";
import type { AnyGame } from "./shapes";
import type { Draft, Unsent } from "./unsent";

/** This phone's place at a game of any kind. */
export function placeAt(connection: Connection, game: AnyGame) {
  return {
    connection,
    /** The powers this phone's seat plays. */
    myPowers: game.seats.find((seat) => seat.number === game.seat)?.powers ?? [],
    /** False for a spectator, and in a finished game. */
    canAct: game.role !== "spectator" && game.ending === null,
    /** An address under this game: `href("/log")`. */
    href: (path = "") => `/games/${game.id}${path}`,
  };
}

/** The game as this phone shows it: the service's state, with the entries that wait to be sent. */
export function tableOf(connection: Connection, served: Api<"GameAnswer">, names: Names) {
  const { outbox } = connection;
  const unsent = outbox.paused.peek() ? [] : outbox.waiting.peek().filter(({ mayWait }) => mayWait);
  const state = forecast(names, served.state, unsent);
  const game = unsent.length > 0 ? { ...served, state } : served;
  return {
    ...names,
    ...placeAt(connection, game),
    game,
    state,
    /** The entries that `state` includes, but the service does not have yet. */
    unsent,
    /** Only the service can work those entries out, so the money and markers in `state` are without them. */
    figuresLag: !foreseeable(
      names,
      served.state,
      unsent.map(({ action }) => action),
    ),
    strict: Boolean(state.options.strict_seats),
    roundName: (round: number) => `Round ${round}`,
    describe: (entry: Unsent) => describe(names, entry),
    act: (action: Action) => act(connection, action, game),
    preview: (action: Action) => preview(connection, action, state.turn_id),
  };
}

export type Table = ReturnType<typeof tableOf>;

/** What the screens that all games share may use. */
export interface AnyTable
  extends ReturnType<typeof placeAt>,
    Pick<Table, "strict" | "describe" | "roundName"> {
  figuresLag?: boolean;
  game: AnyGame;
  state: AnyGame["state"];
  powerName: (id: string) => string;
  act: (action: Action, draft?: Draft) => Promise<Acted>;
}

export const TableContext = createContext<AnyTable | null>(null);

/** The open game. A component that calls this is drawn again whenever the game changes. */
export function useAnyTable(): AnyTable {
  const table = useContext(TableContext);
  if (!table) throw new Error("This screen needs an open game.");
  return table;
}

/** The open game, under a route of Axis & Allies. */
export const useTable = () => useAnyTable() as Table;

/** `enter` acts once however often it is tapped, and gives null unless the entry landed, is waiting or was asked for. */
export function useEntry() {
  const table = useAnyTable();
  const [busy, setBusy] = useState(false);
  const underWay = useRef(false);
  const enter = async (action: Action, draft?: Draft): Promise<Acted | null> => {
    if (underWay.current) return null;
    underWay.current = true;
    setBusy(true);
    const delivery = await table.act(action, draft);
    underWay.current = false;
    setBusy(false);
    return delivery.status === "refused" ? null : delivery;
  };
  return { enter, busy };
}
