import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { api } from "../../../api/client";
import { Button, Segmented, TextField } from "../../../ui";
import { Form, type Frame } from "./Form";
import { LoginField, PASSWORDS, PasswordField } from "./fields";
import { useLinkRequest } from "./LinkRequest";
import { signIn } from "./session";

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
  const [linkWanted, setLinkWanted] = useState(false);
  const [typed, setLogin] = useState("");
  const [password, setPassword] = useState("");
  const [email, setEmail] = useState("");
  const linkRequest = useLinkRequest();
  const byLink = !isNew && (linkWanted || !PASSWORDS);
  const login = typed.trim();
  const submit = async () => {
    if (byLink) return linkRequest.ask();
    const account = { username: login, password: PASSWORDS ? password : null, email: email.trim() || null };
    const request = isNew
      ? api.POST("/api/v1/accounts/", { body: account })
      : api.POST("/api/v1/accounts/sign-in/", { body: { login, password } });
    signIn(await request);
  };
  const action = isNew ? "Sign up" : byLink ? "Mail me a link" : "Sign in";
  return (
    <Form {...frame} title={title} action={action} onSubmit={submit}>
      {children && <p>{children}</p>}
      <Segmented label="Account" hideLabel options={WAYS} value={isNew} onChange={setNew} />
      {byLink ? (
        linkRequest.fields
      ) : (
        <>
          <LoginField label={isNew ? "Username" : "Username or email"} value={typed} onChange={setLogin} />
          {PASSWORDS && (
            <PasswordField label="Password" isNew={isNew} value={password} onChange={setPassword} />
          )}
        </>
      )}
      {isNew && (
        <TextField
          label="Email (optional)"
          type="email"
          autoComplete="email"
          hint="Used only to mail you a link, if you cannot get in."
          value={email}
          onChange={setEmail}
        />
      )}
      {!PASSWORDS && (
        <p class="muted small">
          Others on this network could read a password, so Referee asks for none. This device stays signed in,
          and a one-time link signs in another.
        </p>
      )}
      {PASSWORDS && !isNew && (
        <div class="columns">
          <Button variant="quiet" href="/account/forgotten">
            Forgotten password
          </Button>
          <Button variant="quiet" onClick={() => setLinkWanted(!linkWanted)}>
            {linkWanted ? "Use a password" : "Use a link"}
          </Button>
        </div>
      )}
    </Form>
  );
}
