import type { Api } from "../../../../api/types";
import { Button } from "../../../../ui";
import type { Asking } from "./asking";

export function Aim({ prompt, send, busy }: Asking<Api<"AimPrompt">>) {
  return (
    <>
      <p class="muted small">
        It rolls a die for each plane, or for each tank, in every round.
        {prompt.choices.includes("infantry") && " As rockets, each gun rolls one die at infantry."} The choice
        holds for the whole battle.
      </p>
      <div class="action-bar">
        {prompt.choices.map((at) => (
          <Button key={at} variant="primary" busy={busy} onClick={() => send({ type: "aim", at })}>
            At {at}
          </Button>
        ))}
      </div>
    </>
  );
}
