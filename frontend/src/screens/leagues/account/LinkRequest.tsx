import { useState } from "preact/hooks";
import { api } from "../../../api/client";
import type { Api } from "../../../api/types";
import { Card, Notice, Row } from "../../../ui";
import { LoginField } from "./fields";

/** The ways to get a sign-in link, and the asking for one by mail. */
export function useLinkRequest() {
  const [typed, setTyped] = useState("");
  const [way, setWay] = useState<Api<"ResetWay">>();
  const ask = async () =>
    setWay(await api.POST("/api/v1/accounts/link/mail/", { body: { login: typed.trim() } }));
  const fields = (
    <>
      <Card title="Get a sign-in link">
        <Row
          icon="qr"
          title="From a device that is signed in"
          detail="On it, open your account and tap “Sign in another device”"
        />
        <Row
          icon="people"
          title="From whoever runs Referee"
          detail="It is on the laptop's screen, under “Accounts”"
        />
      </Card>
      <LoginField label="Or by mail: username or email" value={typed} onChange={setTyped} />
      {way && <MailOutcome way={way} command="sign-in-link" />}
    </>
  );
  return { ask, fields };
}

export function MailOutcome({ way, command }: { way: Api<"ResetWay">; command: string }) {
  return way.mailed ? (
    <Notice tone="success" title="Look in your mail">
      If that account has an email address, a link is on its way. If it has none, ask whoever runs Referee.
    </Notice>
  ) : (
    <Notice title="Ask whoever runs Referee">
      This Referee sends no mail. They can make your link on its computer, under “Accounts”, or with the
      command <code>referee {command}</code>.
    </Notice>
  );
}
