import { useEffect } from "preact/hooks";
import { capitalized } from "../../../table/names";
import { useTable } from "../../../table/useTable";
import { Button, Notice } from "../../../ui";
import { useKept } from "../../../useKept";

type Seen = { side: string | null; round: number } | undefined;

/** A phone that has seen a verdict is told when it falls, however long it has slept, until its player has read it. */
export function VerdictWithdrawn() {
  const { game, state } = useTable();
  const [seen, note] = useKept<Seen>(`verdict.${game.id}`, undefined);
  const { winner } = state;
  useEffect(() => {
    if (winner) note({ side: winner.side, round: winner.round });
  }, [winner?.side, winner?.round]);
  if (!seen || winner || game.ending) return null;
  const verdict = seen.side ? `The victory of the ${capitalized(seen.side)}` : "The draw";
  return (
    <Notice
      tone="warning"
      title={`${verdict} no longer stands`}
      action={<Button onClick={() => note(undefined)}>Got it</Button>}
    >
      It was given in round {seen.round}, and the log says what has changed. Play goes on.
    </Notice>
  );
}
