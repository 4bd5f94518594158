import { useEntry, useTable } from "../../table/useTable";
import { Button, toast } from "../../ui";

/** The last action in force, and the one tap that takes it back. */
export function UndoStrip() {
  const { game, canAct, connection } = useTable();
  const { enter, busy } = useEntry();
  const { undo } = game;
  if (!canAct) return null;
  const takeBack = async () => {
    const delivery = await enter({ type: "undo", entry: undo?.entry });
    if (delivery?.status === "done")
      toast([...delivery.answer.lines, ...delivery.answer.warnings].join(". "));
  };
  // An unsent entry is newer than the one named here.
  const behind = !busy && connection.outbox.entries.value.length > 0;
  return (
    <div class="undo-strip">
      <p class="muted small">{undo?.text ?? "Nothing to undo"}</p>
      <Button
        variant="quiet"
        icon="undo"
        label={undo ? `Undo: ${undo.text}` : undefined}
        disabled={!undo || behind}
        busy={busy}
        onClick={takeBack}
      >
        Undo
      </Button>
    </div>
  );
}
