import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { answer, api } from "../../../api/client";
import { useRequest } from "../../../api/useRequest";
import { Button, Screen, TextField } from "../../../ui";
import { JOIN_CODE_LENGTH, RECOVERY_CODE_LENGTH } from "../../shared/seats/ownCode";
import "../../shared/QrCode.css";

export function EnterCode() {
  const { route } = useLocation();
  const [typed, setTyped] = useState("");
  const [error, setError] = useState<string>();
  const { run, busy } = useRequest(setError);
  const code = typed.toUpperCase().replace(/[^A-Z0-9]/g, "");
  const find = (event: Event) => {
    event.preventDefault();
    void run(async () => {
      if (code.length === RECOVERY_CODE_LENGTH) return route(`/recover#${code}`);
      if (code.length !== JOIN_CODE_LENGTH)
        throw new Error(`A code has ${JOIN_CODE_LENGTH} letters and digits.`);
      await answer(api.GET("/api/v1/join/{code}/", { params: { path: { code } } }));
      route(`/join/${code}`);
    });
  };
  const bar = (
    <Button variant="primary" type="submit" form="code-entry" busy={busy}>
      Find the game
    </Button>
  );
  return (
    <Screen title="Join a game" back="/" bar={bar}>
      <form id="code-entry" class="code-entry" onSubmit={find}>
        <TextField
          label="Join code"
          hint="Any player has it, under More, Invite. Or scan their QR code with your camera."
          error={error}
          placeholder="ABCD-EFGH"
          autoFocus
          autoCapitalize="characters"
          spellcheck={false}
          enterKeyHint="go"
          maxLength={30}
          value={typed}
          onChange={(text) => {
            setTyped(text);
            setError(undefined);
          }}
        />
      </form>
    </Screen>
  );
}
