import type { Api } from "../../../../api/types";
import { Button } from "../../../../ui";
import type { Asking } from "./asking";

export function Aim({ battle, prompt, send, busy }: Asking<Api<"AimPrompt">>) {
  return (
    <>
      <p class="muted small">{battle.layout.hint}</p>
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
