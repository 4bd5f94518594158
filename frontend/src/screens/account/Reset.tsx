import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { answer, api } from "../../api/client";
import { Notice, toast } from "../../ui";
import { signIn } from "../leagues/account";
import { Form } from "./Form";
import { PasswordField } from "./fields";

export function Reset() {
  const { route } = useLocation();
  const [password, setPassword] = useState("");
  const key = location.hash.slice(1);
  const submit = async () => {
    const signed = await answer(
      api.POST("/api/v1/accounts/reset/", { body: { key, new_password: password } }),
    );
    signIn(signed);
    toast(`Signed in as ${signed.account.username}.`);
    route("/leagues", true);
  };
  return (
    <Form
      title="Choose a password"
      back="/account"
      action="Save and sign in"
      ready={key !== ""}
      onSubmit={submit}
    >
      {!key && (
        <Notice tone="error">This link is cut short. Open the whole of it, or ask for a new one.</Notice>
      )}
      <PasswordField label="New password" isNew value={password} onChange={setPassword} />
      <p class="muted small">Your other phones are signed out, and your API tokens stop working.</p>
    </Form>
  );
}
