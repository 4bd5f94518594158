import type { Action, Api } from "../../../api/types";
import { useFetched } from "../../../api/useFetched";
import { type Table, useTable } from "../../../table/useTable";

export type Turn = Api<"PastTurn">;
export type PastEntry = Api<"CorrectableEntry">;
export type Position = Api<"PastPosition">;
/** A correction, before the table has answered its questions. */
export type Change = Pick<Extract<Action, { type: "correct" }>, "entry" | "turn" | "enter">;
export type Entered = NonNullable<Change["enter"]>;

export const ICONS = {
  capture: "flag",
  purchase: "factory",
  adjust: "coins",
  adjust_territory: "map",
} as const;

/** Every turn so far, newest first. */
export function usePast() {
  const { connection, game } = useTable();
  const load = () => connection.patient.GET("/api/v1/games/{id}/past/", connection.path);
  return useFetched(load, [game.version, connection.online.value]);
}

export function usePosition(turn: Turn) {
  const { connection, game } = useTable();
  const params = { path: { id: game.id, turn: turn.id } };
  const load = () => connection.patient.GET("/api/v1/games/{id}/past/{turn}/", { params });
  return useFetched(load, [turn.id, game.version, connection.online.value]);
}

/** The powers that fight in a turn: China too, in that of the United States. */
export function actingIn({ board }: Table, turn: Turn): string[] {
  return [turn.power, ...board.powers.filter((power) => power.plays_with === turn.power).map(({ id }) => id)];
}

export function mayEnter({ powers }: Table, power: string, territory: string): boolean {
  return powers.get(power)?.may_enter?.includes(territory) ?? true;
}

/** A sheet that makes up what to enter in a past turn. `was` is the action that it replaces. */
export interface FormProps {
  turn: Turn;
  position: Position;
  was?: PastEntry["action"];
  onEnter: (enter: Entered) => void;
  onClose: () => void;
}
