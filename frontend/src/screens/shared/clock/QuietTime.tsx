import { useAnyTable } from "../../../table/useAnyTable";
import { Button, Notice } from "../../../ui";
import { useClockChanges } from "./useClockChanges";
import { duration, when } from "./words";

/** Asks the table about the oldest long time without an entry that it has not settled. */
export function QuietTime() {
  const { game, powerName } = useAnyTable();
  const { mayKeepTime, busy, settleQuiet } = useClockChanges();
  const quiet = game.time.clock?.quiet[0];
  if (!quiet || game.ending) return null;
  const lasted = (seconds: number) => duration(Math.max(1, Math.round(seconds / 60)));
  const actions = mayKeepTime && (
    <>
      <Button disabled={busy} onClick={() => settleQuiet(quiet.id, false)}>
        It was a break
      </Button>
      <Button disabled={busy} onClick={() => settleQuiet(quiet.id, true)}>
        Count it
      </Button>
    </>
  );
  return (
    <Notice key={quiet.id} title={`No entry for ${lasted(quiet.seconds)}: does it count?`} action={actions}>
      {powerName(quiet.power)} had the turn, from {when(quiet.began)}. Until the table says, the clock holds{" "}
      {lasted(quiet.counted)} of it.
    </Notice>
  );
}
