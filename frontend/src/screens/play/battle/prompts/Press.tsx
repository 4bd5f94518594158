import { useState } from "preact/hooks";
import type { Api } from "../../../../api/types";
import { Button, Sheet } from "../../../../ui";
import { Pieces } from "../Pieces";
import type { Asking } from "./asking";

export function Press({ prompt, send, busy }: Asking<Api<"PressPrompt">>) {
  // The sheet belongs to this prompt, and so closes if another phone answers first.
  const [confirming, setConfirming] = useState(false);
  const { may_retreat, must_stay, stalemate } = prompt;
  const retreat = () => {
    setConfirming(false);
    send({ type: "retreat" });
  };
  const bar = <Button onClick={() => setConfirming(false)}>Cancel</Button>;
  const main = { text: "Retreat", variant: "danger", onClick: retreat } as const;
  return (
    <>
      {stalemate && <p class="muted small">Neither side can hit the other.</p>}
      <div class="action-bar">
        <Button busy={busy} onClick={() => setConfirming(true)}>
          Retreat
        </Button>
        <Button variant="primary" busy={busy} onClick={() => send({ type: "press" })}>
          {stalemate ? "Stay" : "Press the attack"}
        </Button>
      </div>
      <Sheet title="Retreat?" open={confirming} bar={bar} main={main} onClose={() => setConfirming(false)}>
        <fieldset class="stack" aria-label="These retreat">
          <span class="eyebrow">These retreat</span>
          <Pieces groups={may_retreat} />
        </fieldset>
        {must_stay.length > 0 && (
          <fieldset class="stack" aria-label="These must stay">
            <span class="eyebrow">Seaborne units stay and fight</span>
            <Pieces groups={must_stay} />
          </fieldset>
        )}
      </Sheet>
    </>
  );
}
