import { useState } from "preact/hooks";
import { answer } from "../../api/client";
import { useRequest } from "../../api/useRequest";
import { Button, Card, Icon, Pending, Row, Screen, Switch, toast } from "../../ui";
import { accountClient, session, signIn, signOut } from "../leagues/account";
import { Form } from "./Form";
import { PasswordField } from "./fields";
import { SignIn } from "./SignIn";
import { Tokens } from "./Tokens";
import { useAccount } from "./useAccount";

export function Account() {
  const username = session.value?.username;
  if (username) return <OwnAccount username={username} />;
  return <SignIn back="/leagues">An account is for leagues and tournaments. Casual games need none.</SignIn>;
}

function OwnAccount({ username }: { username: string }) {
  const fetched = useAccount();
  const { run, busy } = useRequest();
  const [sheet, open] = useState<"password" | "delete">();
  const close = () => open(undefined);
  const leave = () =>
    run(async () => {
      // Out of reach, the phone still forgets its token.
      await answer(accountClient().POST("/api/v1/account/sign-out/")).catch(() => null);
      signOut();
    });
  const bar = (
    <>
      <Button busy={busy} onClick={leave}>
        Sign out
      </Button>
      <Button variant="primary" href="/leagues">
        Your leagues
      </Button>
    </>
  );
  return (
    <Screen title={username} subtitle={fetched.data?.email ?? "Your account"} back="/leagues" bar={bar}>
      <Card>
        <Row art={<Icon name="edit" />} title="Change password" onClick={() => open("password")} />
        <Row art={<Icon name="trash" />} title="Delete account" onClick={() => open("delete")} />
      </Card>
      {fetched.data ? (
        <Tokens tokens={fetched.data.tokens} onChange={fetched.retry} />
      ) : (
        <Pending fetched={fetched} />
      )}
      {sheet === "password" && <ChangePassword onClose={close} />}
      {sheet === "delete" && <DeleteAccount onClose={close} />}
    </Screen>
  );
}

function ChangePassword({ onClose }: { onClose: () => void }) {
  const [password, setPassword] = useState("");
  const [next, setNext] = useState("");
  const submit = async () => {
    const body = { password, new_password: next };
    signIn(await answer(accountClient().POST("/api/v1/account/password/", { body })));
    onClose();
    toast("Password changed. Your other phones are signed out.");
  };
  return (
    <Form title="Change password" action="Change" onClose={onClose} onSubmit={submit}>
      <PasswordField label="Current password" value={password} onChange={setPassword} />
      <PasswordField label="New password" isNew value={next} onChange={setNext} />
    </Form>
  );
}

function DeleteAccount({ onClose }: { onClose: () => void }) {
  const [password, setPassword] = useState("");
  const [forget, setForget] = useState(false);
  const submit = async () => {
    await answer(
      accountClient().POST("/api/v1/account/delete/", { body: { password, forget_name: forget } }),
    );
    signOut();
    toast("Your account is deleted.");
  };
  return (
    <Form title="Delete your account?" action="Delete for good" danger onClose={onClose} onSubmit={submit}>
      <p>Your results stay in their leagues, so that nobody else's record or rating changes.</p>
      <Switch
        label="Remove my name too"
        detail="Results then show a former player"
        checked={forget}
        onChange={setForget}
      />
      <PasswordField label="Password" value={password} onChange={setPassword} />
    </Form>
  );
}
