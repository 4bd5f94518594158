import { useEffect } from "preact/hooks";
import type { Connection } from "../../../table/Connection";
import type { Shapes } from "../../../table/shapes";
import { toast } from "../../../ui";

/** Tells what other phones enter, and whose phone it was, unless `instead` gives other words, or none. */
export function useOthersEntries<S extends Shapes>(
  connection: Connection<S>,
  instead?: (game: S["game"], before: S["game"]) => string | undefined,
): void {
  useEffect(() => {
    let last = connection.game.peek();
    return connection.game.subscribe((game) => {
      const before = last;
      last = game;
      if (!game || !before || game.version <= before.version || game.version === connection.ownVersion)
        return;
      const { seat, lines, aside } = game.latest;
      const news = !aside && (instead?.(game, before) ?? `${lines[0]}${seat ? ` (${seat})` : ""}`);
      if (news) toast(news);
    });
  }, [connection]);
}
