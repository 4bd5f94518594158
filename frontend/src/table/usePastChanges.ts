import { useEffect, useRef, useState } from "preact/hooks";
import type { Courier } from "./Courier";
import type { AxisAndAllies } from "./shapes";
import { useTable } from "./useTable";

const MOST_ENTRIES_READ = 10;

/** False only if the log shows no correction and no undo after `seen`. */
async function pastMayHaveChanged(
  courier: Courier<AxisAndAllies>,
  seen: number,
  version: number,
): Promise<boolean> {
  if (version < seen || version - seen > MOST_ENTRIES_READ) return true;
  for await (const entry of courier.log(version - seen + 1)) {
    if (entry.version <= seen) break;
    if (entry.action?.type === "correct" || entry.action?.type === "undo") return true;
  }
  return false;
}

/** A number that rises whenever earlier turns may have changed, for what is too large to fetch at every entry. */
export function usePastChanges(): number {
  const { connection, game } = useTable();
  const seen = useRef(game.version);
  const [changes, setChanges] = useState(0);
  useEffect(() => {
    const before = seen.current;
    seen.current = game.version;
    if (before === game.version) return;
    void pastMayHaveChanged(connection.courier, before, game.version)
      .catch(() => true)
      .then((changed) => changed && setChanges((count) => count + 1));
  }, [game.version]);
  return changes;
}
