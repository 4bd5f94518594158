import type { FormDraft } from "../drafts";
import { Button } from "./Button";

/** Says that a form opened with what was typed earlier, and offers to empty it. */
export function Resumed({ draft }: { draft: Pick<FormDraft, "resumed" | "reset"> }) {
  if (!draft.resumed) return null;
  return (
    <div class="spread">
      <p class="muted small">As you left it</p>
      <Button variant="quiet" onClick={draft.reset}>
        Start afresh
      </Button>
    </div>
  );
}
