import { useState } from "preact/hooks";
import { TextField, toast } from "../../../ui";
import { Form } from "./Form";
import { PasswordField } from "./fields";
import { accountClient } from "./session";

interface Props {
  present: string | null;
  needsPassword: boolean;
  onSaved: () => void;
  onClose: () => void;
}

export function ChangeEmail({ present, needsPassword, onSaved, onClose }: Props) {
  const [typed, setTyped] = useState(present ?? "");
  const [password, setPassword] = useState("");
  const email = typed.trim() || null;
  const submit = async () => {
    const body = { email, password: needsPassword ? password : null };
    await accountClient().PUT("/api/v1/account/email/", { body });
    onSaved();
    onClose();
    toast(email ? "Email address saved." : "Email address removed.");
  };
  return (
    <Form
      title="Your email address"
      action={present && !email ? "Remove it" : "Save"}
      ready={email !== present}
      onClose={onClose}
      onSubmit={submit}
    >
      <TextField
        label="Email address"
        type="email"
        autoComplete="email"
        hint="Only for links that sign you in or reset your password."
        maxLength={200}
        value={typed}
        onChange={setTyped}
      />
      {needsPassword && <PasswordField label="Password" value={password} onChange={setPassword} />}
    </Form>
  );
}
