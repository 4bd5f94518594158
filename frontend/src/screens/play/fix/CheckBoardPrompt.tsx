import { useState } from "preact/hooks";
import { keep, recall } from "../../../storage";
import { type Table, useTable } from "../../../table/useTable";
import { Button, IconButton } from "../../../ui";
import "./CheckBoardPrompt.css";

/** This phone is not offered the check again in this round. */
export function markChecked({ game, state }: Table): void {
  keep(`checked.${game.id}`, state.round);
}

/** Offers the check during the first turn of each new round. */
export function CheckBoardPrompt() {
  const table = useTable();
  const { game, state, canAct, href } = table;
  const [dismissed, setDismissed] = useState<number>();
  const checked = dismissed ?? recall(`checked.${game.id}`, state.options.position?.round ?? 1);
  const roundBegins = state.turn === Object.keys(state.powers)[0];
  if (!canAct || !roundBegins || checked >= state.round) return null;
  const dismiss = () => {
    markChecked(table);
    setDismissed(state.round);
  };
  return (
    <div class="check-prompt">
      <span class="muted small">A new round</span>
      <Button variant="quiet" href={href("/check")}>
        Check the board
      </Button>
      <IconButton icon="close" label="Not this round" onClick={dismiss} />
    </div>
  );
}
