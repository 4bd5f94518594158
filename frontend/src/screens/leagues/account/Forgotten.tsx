import { useState } from "preact/hooks";
import { api } from "../../../api/client";
import type { Api } from "../../../api/types";
import { Form } from "./Form";
import { LoginField, PASSWORDS } from "./fields";
import { MailOutcome, useLinkRequest } from "./LinkRequest";

/** Asks for a link by mail: one that sets a password, or over plain HTTP one that signs in. */
export function Forgotten() {
  return PASSWORDS ? <ForgottenPassword /> : <SignInByLink />;
}

function SignInByLink() {
  const { ask, fields } = useLinkRequest();
  return (
    <Form title="Sign in by a link" back="/account" action="Mail me a link" onSubmit={ask}>
      {fields}
    </Form>
  );
}

function ForgottenPassword() {
  const [typed, setTyped] = useState("");
  const [way, setWay] = useState<Api<"ResetWay">>();
  const submit = async () =>
    setWay(await api.POST("/api/v1/accounts/forgotten/", { body: { login: typed.trim() } }));
  return (
    <Form title="Forgotten password" back="/account" action="Ask for a link" onSubmit={submit}>
      <p>A link lets the account's owner choose a new password.</p>
      <LoginField label="Username or email" value={typed} onChange={setTyped} />
      {way && <MailOutcome way={way} command="reset-password" />}
    </Form>
  );
}
