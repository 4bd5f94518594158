import { useTable } from "../../../table/useTable";
import { useKept } from "../../../useKept";

interface Ticks {
  turn: string;
  spaces: string[];
  /** The turn screen has stopped offering the list. */
  done?: boolean;
}

/** What this phone has ticked off a turn's list. Only one turn's ticks are kept. */
export function useCleared(turn: string) {
  const none = { turn, spaces: [] };
  const [kept, keep] = useKept<Ticks>(`copy.${useTable().game.id}.cleared`, none);
  const ticks: Ticks = kept.turn === turn ? kept : none;
  const isCleared = (key: string) => ticks.spaces.includes(key);
  return {
    isCleared,
    done: Boolean(ticks.done),
    finish: () => keep({ ...ticks, done: true }),
    toggle: (key: string) =>
      keep({
        ...ticks,
        spaces: isCleared(key) ? ticks.spaces.filter((other) => other !== key) : [...ticks.spaces, key],
      }),
  };
}
