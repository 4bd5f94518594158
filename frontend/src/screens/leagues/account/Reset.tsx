import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { api } from "../../../api/client";
import { sentences } from "../../../table/names";
import { Notice, toast } from "../../../ui";
import { useLinkKey } from "../../shared/useLinkKey";
import { Form } from "./Form";
import { PASSWORDS, PasswordField } from "./fields";
import { signIn } from "./session";

export function Reset() {
  const { route } = useLocation();
  const [password, setPassword] = useState("");
  const key = useLinkKey();
  const submit = async () => {
    const signed = await api.POST("/api/v1/accounts/reset/", {
      body: { key, new_password: PASSWORDS ? password : null },
    });
    signIn(signed);
    toast(sentences(`Signed in as ${signed.account.username}`));
    route("/leagues", true);
  };
  return (
    <Form
      title={PASSWORDS ? "Choose a password" : "Reset your account"}
      back="/account"
      action={PASSWORDS ? "Save and sign in" : "Reset and sign in"}
      ready={key !== ""}
      onSubmit={submit}
    >
      {!key && (
        <Notice tone="error">This link is cut short. Open the whole of it, or ask for a new one.</Notice>
      )}
      {PASSWORDS ? (
        <PasswordField label="New password" isNew value={password} onChange={setPassword} />
      ) : (
        <p>
          Others on this network could read a password, so Referee asks for none. This signs you in here, and
          your old password stops working.
        </p>
      )}
      <p class="muted small">Your other phones are signed out, and your API tokens stop working.</p>
    </Form>
  );
}
