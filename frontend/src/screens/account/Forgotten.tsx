import { useState } from "preact/hooks";
import { answer, api } from "../../api/client";
import type { Api } from "../../api/types";
import { useFetched } from "../../api/useFetched";
import { Notice, Sheet } from "../../ui";
import { fetchLaptop, laptopClient } from "../home/laptop";
import { QrCode } from "../join/QrCode";
import { Form } from "./Form";
import { LoginField } from "./fields";

/** On the laptop's own screen this makes the link. Anywhere else it asks for one by mail. */
export function Forgotten() {
  const laptop = useFetched(fetchLaptop, []);
  const [typed, setTyped] = useState("");
  const [link, setLink] = useState<Api<"Link">>();
  const [way, setWay] = useState<Api<"ResetWay">>();
  const body = { login: typed.trim() };
  const submit = async () =>
    laptop.data
      ? setLink(await answer(laptopClient().POST("/api/v1/laptop/reset-link/", { body })))
      : setWay(await answer(api.POST("/api/v1/accounts/forgotten/", { body })));
  return (
    <Form
      title="Forgotten password"
      back="/account"
      action={laptop.data ? "Make a link" : "Ask for a link"}
      ready={!laptop.loading}
      onSubmit={submit}
    >
      <p>
        A link lets the account's owner choose a new password.
        {laptop.data && " This computer runs Referee, so it can make one for any account."}
      </p>
      <LoginField label="Username or email" value={typed} onChange={setTyped} />
      {way?.mailed && (
        <Notice tone="success" title="Look in your mail">
          If that account has an email address, a link is on its way. If it has none, ask whoever runs
          Referee.
        </Notice>
      )}
      {way?.mailed === false && (
        <Notice title="Ask whoever runs Referee">
          This Referee sends no mail. They can make your link on its computer, under “Reset a password”, or
          with the command <code>referee reset-password</code>.
        </Notice>
      )}
      {link && (
        <Sheet title={`Link for ${body.login}`} onClose={() => setLink(undefined)}>
          <QrCode link={link} label="QR code to choose a new password" />
          <p class="muted small">It works once, within three days. Show it only to the account's owner.</p>
        </Sheet>
      )}
    </Form>
  );
}
