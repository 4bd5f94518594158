import { useLocation } from "preact-iso";
import { api } from "../../../api/client";
import { Screen, TextField } from "../../../ui";
import { JOIN_CODE_LENGTH, RECOVERY_CODE_LENGTH } from "../../shared/seats/ownCode";
import { useCodeEntry } from "../useCodeEntry";
import "../../shared/QrCode.css";

export function EnterCode() {
  const { route } = useLocation();
  const { field, submit, busy } = useCodeEntry(async (typed) => {
    const code = typed.toUpperCase().replace(/[^A-Z0-9]/g, "");
    if (code.length === RECOVERY_CODE_LENGTH) return route(`/recover#${code}`);
    if (code.length !== JOIN_CODE_LENGTH)
      throw new Error(`A code has ${JOIN_CODE_LENGTH} letters and digits.`);
    await api.GET("/api/v1/join/{code}/", { params: { path: { code } } });
    route(`/join/${code}`);
  });
  const main = { text: "Find the game", type: "submit", form: "code-entry", busy } as const;
  return (
    <Screen title="Join a game" back="/" main={main}>
      <form id="code-entry" class="code-entry" onSubmit={submit}>
        <TextField
          label="Join code"
          hint="Any player has it, under More, Invite. Or scan their QR code with your camera."
          placeholder="ABCD-EFGH"
          autoFocus
          autoCapitalize="characters"
          spellcheck={false}
          enterKeyHint="go"
          maxLength={30}
          {...field}
        />
      </form>
    </Screen>
  );
}
