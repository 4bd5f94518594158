import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { answer, api } from "../../api/client";
import { Button, Segmented, TextField } from "../../ui";
import { signIn } from "../leagues/account";
import { Form, type Frame } from "./Form";
import { LoginField, PasswordField } from "./fields";

const WAYS = [
  { value: false, label: "I have an account" },
  { value: true, label: "I am new" },
];

interface Props {
  title?: string;
  /** Start on signing up. */
  newcomer?: boolean;
  /** Why an account is asked for. */
  children?: ComponentChildren;
}

/** Stands in for a screen until the phone is signed in, so that the address, and a key in it, stay. */
export function SignIn({ title = "Your account", newcomer = false, children, ...frame }: Props & Frame) {
  const [isNew, setNew] = useState(newcomer);
  const [typed, setLogin] = useState("");
  const [password, setPassword] = useState("");
  const [email, setEmail] = useState("");
  const login = typed.trim();
  const submit = async () => {
    const request = isNew
      ? api.POST("/api/v1/accounts/", { body: { username: login, password, email: email.trim() || null } })
      : api.POST("/api/v1/accounts/sign-in/", { body: { login, password } });
    signIn(await answer(request));
  };
  return (
    <Form {...frame} title={title} action={isNew ? "Sign up" : "Sign in"} onSubmit={submit}>
      {children && <p>{children}</p>}
      <Segmented label="Account" hideLabel options={WAYS} value={isNew} onChange={setNew} />
      <LoginField label={isNew ? "Username" : "Username or email"} value={typed} onChange={setLogin} />
      <PasswordField label="Password" isNew={isNew} value={password} onChange={setPassword} />
      {isNew ? (
        <TextField
          label="Email (optional)"
          type="email"
          autoComplete="email"
          hint="Used only if you forget your password."
          value={email}
          onChange={setEmail}
        />
      ) : (
        <Button variant="quiet" href="/account/forgotten">
          Forgotten password
        </Button>
      )}
    </Form>
  );
}
