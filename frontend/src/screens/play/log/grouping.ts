import type { Api } from "../../../api/types";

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
    if (event.type === "battle_began" || event.type === "battle_mended") return event.site.id;
    if (event.type === "battle_advanced" || event.type === "fighting_on_ordered") return event.battle;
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

/** The newest correction that removed, changed or moved each entry, by that entry's number. */
export function correctionsOf(entries: Entry[]): Map<number, Entry> {
  const corrections = new Map<number, Entry>();
  for (const entry of entries.toReversed()) {
    const { action, undone_by } = entry;
    if (action?.type === "correct" && action.entry != null && undone_by === null)
      corrections.set(action.entry, entry);
  }
  return corrections;
}

/** Whether this correction took its entry out of the game's past. "From now on" leaves the past alone. */
export function removes(correction?: Entry): boolean {
  const action = correction?.action;
  return action?.type === "correct" && !action.enter && !action.turn && action.overspent !== "from-now-on";
}

/** The number by which a further correction names what this entry did, if that can be corrected. */
export function correctable({ version, action, events, undone_by }: Entry): number | undefined {
  if (!action || undone_by !== null) return undefined;
  if (action.type === "correct")
    return action.overspent === "from-now-on" ? version : (action.entry ?? version);
  const captures = events.some(({ type }) => type === "control_changed");
  return captures || ["purchase", "adjust", "adjust_territory"].includes(action.type) ? version : undefined;
}
