import { useState } from "preact/hooks";
import { api, problemIn } from "../../../api/client";
import type { Api } from "../../../api/types";
import { useFetched } from "../../../api/useFetched";
import { Button, Card, Chip, confirm, Notice, Pending, Row, Screen, Sheet } from "../../../ui";
import { QrCode } from "../../shared/QrCode";
import { codeIn, RecoveryCodeField } from "../../shared/seats/RecoveryCodeField";
import { useInterval } from "../../shared/useInterval";
import { useCodeEntry } from "../useCodeEntry";
import { FileRow } from "./FileRow";
import { sealedFile, useImport } from "./useImport";
import "../../shared/seats/seats.css";

const TITLE = "Import a game";
const ROUTE = "/api/v1/imports/{waiting}/";
const ASKED_EVERY_MS = 2000;

/** Where each side gives its recovery code for a sealed file: on the phone that has the file, or on its own. */
export function SealedImport({ id }: { id: string }) {
  const fetched = useFetched(() => api.GET(ROUTE, { params: { path: { waiting: id } } }), [id]);
  const { send, busy } = useImport();
  const [ownCode, setOwnCode] = useState<string>();
  const [inviting, setInviting] = useState(false);
  const waiting = fetched.data;
  const expired = problemIn(fetched.error)?.status === 404;
  useInterval(() => fetched.loading || expired || waiting?.done || fetched.retry(), ASKED_EVERY_MS);

  const file = sealedFile.value?.waiting === id ? sealedFile.value.file : undefined;
  const chooser = (
    <FileRow
      title="Choose the file"
      detail="If it is on this phone"
      busy={busy}
      onChoose={(chosen) => send(chosen, ownCode).then(fetched.retry)}
    />
  );
  if (!waiting || expired) {
    return (
      <Screen title={TITLE} back="/">
        <Pending fetched={fetched} />
        {expired && <Card>{chooser}</Card>}
      </Screen>
    );
  }

  const subtitle = waiting.name || waiting.title;
  if (waiting.done && !busy) {
    const main = { text: "Go to my seat", href: ownCode ? `/recover#${ownCode}` : "/recover" };
    return (
      <Screen title={TITLE} subtitle={subtitle} back="/" main={main}>
        <Notice tone="success" title="The game is imported, with its secrets">
          Each seat whose recovery code was given is kept for that code.
        </Notice>
      </Screen>
    );
  }

  const ready = waiting.sides.every((side) => side.given);
  const leaveSealed = async (file: File) => {
    const body =
      "The new game lacks whatever is sealed in this file, such as the other factions' records or a sealed bid. " +
      "Its log will say so.";
    if (await confirm({ title: "Import without the secrets?", body, action: "Import", danger: true }))
      await send(file, undefined, "accept");
  };
  const given = (code: string) => {
    setOwnCode(ownCode ?? code);
    fetched.retry();
  };
  const main = file && {
    text: "Import the game",
    disabled: !ready,
    busy,
    onClick: () => send(file, ownCode),
  };
  return (
    <Screen title={TITLE} subtitle={subtitle} back="/" main={main}>
      <p class="muted">
        This file's secrets are sealed. To open it, each side gives the recovery code that it had when the
        game was exported.
      </p>
      <Sides sides={waiting.sides} />
      {!(ready && ownCode) && <CodeForm id={id} another={Boolean(ownCode)} onGiven={given} />}
      {ready && !file && <Notice>Every code is in. The phone with the file can import the game.</Notice>}
      {!(ready && file) && (
        <Card>
          {!ready && (
            <Row
              icon="qr"
              title="Ask the other players"
              detail="Each gives a code from their own phone"
              onClick={() => setInviting(true)}
            />
          )}
          {file ? (
            <Row
              icon="warning"
              title="Import without the secrets"
              detail="If a side's code is lost"
              disabled={busy}
              onClick={() => leaveSealed(file)}
            />
          ) : (
            chooser
          )}
        </Card>
      )}
      {inviting && !ready && (
        <Sheet title="Ask the other players" onClose={() => setInviting(false)}>
          <QrCode link={waiting.link} label="QR code to give a recovery code" />
          <p class="muted small">No other player sees a code that is given there. The link lasts an hour.</p>
        </Sheet>
      )}
    </Screen>
  );
}

function Sides({ sides }: { sides: Api<"ImportSide">[] }) {
  return (
    <Card title="Recovery codes">
      {sides.map(({ name, seats, given }) => (
        <Row
          key={name}
          title={name}
          detail={seats.join(" or ")}
          value={<Chip tone={given ? "good" : undefined}>{given ? "Given" : "Needed"}</Chip>}
        />
      ))}
    </Card>
  );
}

interface CodeFormProps {
  id: string;
  /** This phone has given its own player's code already. */
  another: boolean;
  onGiven: (code: string) => void;
}

function CodeForm({ id, another, onGiven }: CodeFormProps) {
  const { field, submit, busy } = useCodeEntry(async (typed) => {
    const code = codeIn(typed);
    await api.POST(ROUTE, { params: { path: { waiting: id } }, body: { code } });
    field.onChange("");
    onGiven(code);
  });
  return (
    <form class="recovery-entry stack" onSubmit={submit}>
      <RecoveryCodeField
        label={another ? "Another player's code" : "Your recovery code"}
        hint={
          another ? undefined : "It also tells which seat is this phone's. After a reload, give it again."
        }
        {...field}
      />
      <Button type="submit" disabled={!codeIn(field.value)} busy={busy}>
        Give the code
      </Button>
    </form>
  );
}
