import type { Api } from "../../api/types";

export type Entry = Api<"LogEntry">;

/** One entry, or all the steps of one battle, newest first. */
export interface Item {
  battle?: string;
  entries: [Entry, ...Entry[]];
}

export interface LoggedTurn {
  round: number;
  power: string;
  key: number;
  items: Item[];
}

function battleOf({ events }: Entry): string | undefined {
  for (const event of events) {
    if (event.type === "battle_began") return event.site.id;
    if (event.type === "battle_advanced") return event.battle;
  }
  return undefined;
}

/** Groups the log, newest first, by turn, and within a turn by battle. */
export function byTurn(entries: Entry[]): LoggedTurn[] {
  const turns: LoggedTurn[] = [];
  for (const entry of entries) {
    let turn = turns.at(-1);
    if (turn?.round !== entry.round || turn.power !== entry.turn) {
      turn = { round: entry.round, power: entry.turn, key: entry.version, items: [] };
      turns.push(turn);
    }
    turn.key = entry.version;
    const battle = entry.action?.type === "abandon_battle" ? entry.action.battle : battleOf(entry);
    const item = battle && turn.items.find((other) => other.battle === battle);
    if (item) item.entries.push(entry);
    else turn.items.push({ battle, entries: [entry] });
  }
  return turns;
}
