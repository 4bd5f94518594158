import { useEffect, useState } from "preact/hooks";
import { keep, recall } from "../../../storage";
import { capitalized } from "../../../table/names";
import { useTable } from "../../../table/useTable";
import { Button, Notice } from "../../../ui";

type Seen = { side: string | null; round: number } | null;

/** A phone that has seen a verdict is told when it falls, however long it has slept, until its player has read it. */
export function VerdictWithdrawn() {
  const { game, state } = useTable();
  const name = `verdict.${game.id}`;
  const [seen, setSeen] = useState(() => recall<Seen>(name, null));
  const note = (verdict: Seen) => {
    keep(name, verdict ?? undefined);
    setSeen(verdict);
  };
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
      action={<Button onClick={() => note(null)}>Got it</Button>}
    >
      It was given in round {seen.round}, and the log says what has changed. Play goes on.
    </Notice>
  );
}
