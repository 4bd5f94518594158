import type { ComponentChildren } from "preact";
import { sentences } from "../../../table/names";
import { isAside } from "../../../table/sending";
import { useAnyTable, useEntryAt } from "../../../table/useAnyTable";
import { Button, toast } from "../../../ui";

/**
 * The last action in force, and the one tap that takes it back. An unsent one is simply withdrawn.
 * `children` tell of a sent one in the game's own way.
 */
export function UndoStrip({ children }: { children?: ComponentChildren }) {
  const table = useAnyTable();
  const { game, canAct, connection } = table;
  const { enter, busy } = useEntryAt(table);
  if (!canAct) return null;
  const unsent = connection.outbox.waiting.value.findLast(({ action }) => !isAside(action));
  const text = unsent ? table.describe(unsent) : game.undo?.text;
  const takeBack = async () => {
    if (unsent) {
      const withdrawn = connection.outbox.withdraw(unsent.key);
      if (withdrawn) toast(`Withdrawn: ${text}`);
      else
        toast("That may have reached Referee already. Undo it when Referee is back in reach.", {
          tone: "error",
        });
      return;
    }
    const delivery = await enter({ type: "undo", entry: game.undo?.entry });
    if (delivery?.status === "done") toast(sentences(...delivery.answer.lines, ...delivery.answer.warnings));
  };
  return (
    <div class="undo-strip beside" data-meaning={unsent?.key ?? game.undo?.entry}>
      {(!unsent && children) || (
        <p class="muted small">
          {unsent && <b class="not-sent">Not sent: </b>}
          {text ?? "Nothing to undo"}
        </p>
      )}
      <Button
        variant="quiet"
        icon="undo"
        label={text && `Undo: ${text}`}
        disabled={!text}
        busy={busy}
        onClick={takeBack}
      >
        <span class="undo-word">Undo</span>
      </Button>
    </div>
  );
}
