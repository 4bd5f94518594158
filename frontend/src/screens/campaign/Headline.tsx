import { useState } from "preact/hooks";
import { useFetched } from "../../api/useFetched";
import { Icon, Sheet } from "../../ui";
import { UndoStrip } from "../shared/game/UndoStrip";
import { Outcome } from "./Outcome";
import { useCampaign } from "./useCampaign";

/** What the last entry came to, with whatever it told this phone's factions alone. */
export function Headline() {
  const { connection, game, viewer, canAct } = useCampaign();
  const [open, setOpen] = useState(false);
  const last = game.undo;
  const fetched = useFetched(async () => {
    const page = last && (await connection.courier.logPage(last.entry + 1, 1));
    return { viewer, entry: page?.results[0] };
  }, [last?.entry, viewer, connection.online.value]);
  const found = fetched.data?.viewer === viewer ? fetched.data.entry : undefined;
  const entry = found?.version === last?.entry ? found : undefined;
  const secret = entry?.events.flatMap((event) => (event.type === "whispered" ? event.text : [])) ?? [];
  const headline = last && (
    <section class="headline" aria-label="Latest result">
      <p aria-live="polite">
        <b>{last.text}</b>
      </p>
      {secret.length > 0 && (
        <p class="headline-secret small">
          <Icon name="eye" size={14} label="Secret" /> {secret.join(" · ")}
        </p>
      )}
      {entry && (
        <button
          type="button"
          class="overlay-input"
          aria-label="Show it whole"
          onClick={() => setOpen(true)}
        />
      )}
    </section>
  );
  return (
    <>
      {canAct ? (
        <UndoStrip>{headline}</UndoStrip>
      ) : (
        headline && <div class="undo-strip beside">{headline}</div>
      )}
      {open && entry && (
        <Sheet title="Latest result" onClose={() => setOpen(false)} done="Done">
          <h3>{entry.lines[0]}</h3>
          <Outcome of={entry} headed brief />
          {entry.seat && <p class="muted small">Entered by {entry.seat}</p>}
        </Sheet>
      )}
    </>
  );
}
