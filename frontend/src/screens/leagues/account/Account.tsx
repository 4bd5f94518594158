import { useState } from "preact/hooks";
import type { Api } from "../../../api/types";
import { useRequest } from "../../../api/useRequest";
import { Button, Card, confirm, Pending, Row, Screen, Sheet, Switch, toast } from "../../../ui";
import { QrCode } from "../../shared/QrCode";
import { ChangeEmail } from "./ChangeEmail";
import { Form } from "./Form";
import { PASSWORDS, PasswordField } from "./fields";
import { SignIn } from "./SignIn";
import { accountClient, session, signIn, signOut } from "./session";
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
  const [sheet, open] = useState<"password" | "email" | "delete">();
  const [link, setLink] = useState<Api<"Link">>();
  const close = () => open(undefined);
  const account = fetched.data;
  const needsPassword = PASSWORDS && Boolean(account?.has_password);
  const others = (account?.devices ?? 1) - 1;
  const makeLink = () =>
    run(async () => setLink(await accountClient().POST("/api/v1/account/sign-in-link/")));
  const closeLink = () => {
    setLink(undefined);
    fetched.retry();
  };
  const signOthersOut = async () => {
    const body = "This one stays signed in. Do it if a phone is lost.";
    if (!(await confirm({ title: "Sign out your other devices?", body, action: "Sign them out" }))) return;
    await run(async () => {
      await accountClient().POST("/api/v1/account/sign-out-others/");
      toast("Only this device is signed in.");
      fetched.retry();
    });
  };
  const leave = async () => {
    const body =
      "To sign in again you need a link: from another of your devices, by mail, or from whoever runs Referee.";
    if (!needsPassword && !(await confirm({ title: "Sign out?", body, action: "Sign out" }))) return;
    await run(async () => {
      // Out of reach, the phone still forgets its token.
      await accountClient()
        .POST("/api/v1/account/sign-out/")
        .catch(() => null);
      signOut();
    });
  };
  const bar = (
    <Button busy={busy} onClick={leave}>
      Sign out
    </Button>
  );
  const main = { text: "Your leagues", href: "/leagues" };
  return (
    <Screen
      title={username}
      subtitle={fetched.data?.email ?? "Your account"}
      back="/leagues"
      bar={bar}
      main={main}
    >
      {account ? (
        <>
          <Card>
            <Row
              icon="qr"
              title="Sign in another device"
              detail="With a link that works once"
              onClick={makeLink}
            />
            {others > 0 && (
              <Row
                icon="close"
                title="Sign out other devices"
                detail={`${others} signed in besides this one`}
                onClick={signOthersOut}
              />
            )}
            {PASSWORDS && (
              <Row
                icon="edit"
                title={account.has_password ? "Change password" : "Choose a password"}
                onClick={() => open("password")}
              />
            )}
            <Row
              icon="share"
              title={account.email ? "Change email address" : "Add an email address"}
              onClick={() => open("email")}
            />
            <Row icon="trash" title="Delete account" onClick={() => open("delete")} />
          </Card>
          <Tokens tokens={account.tokens} onChange={fetched.retry} />
        </>
      ) : (
        <Pending fetched={fetched} />
      )}
      {sheet === "password" && <ChangePassword hasOne={needsPassword} onClose={close} />}
      {sheet === "email" && account && (
        <ChangeEmail
          present={account.email}
          needsPassword={needsPassword}
          onSaved={fetched.retry}
          onClose={close}
        />
      )}
      {sheet === "delete" && <DeleteAccount needsPassword={needsPassword} onClose={close} />}
      {link && (
        <Sheet title="Sign in another device" onClose={closeLink}>
          <QrCode link={link} label="QR code to sign in" />
          <p class="muted small">It works once, within 15 minutes. Whoever opens it is signed in as you.</p>
        </Sheet>
      )}
    </Screen>
  );
}

function ChangePassword({ hasOne, onClose }: { hasOne: boolean; onClose: () => void }) {
  const [password, setPassword] = useState("");
  const [next, setNext] = useState("");
  const submit = async () => {
    const body = { password: hasOne ? password : null, new_password: next };
    signIn(await accountClient().POST("/api/v1/account/password/", { body }));
    onClose();
    toast("Password saved. Your other phones are signed out.");
  };
  return (
    <Form
      title={hasOne ? "Change password" : "Choose a password"}
      action={hasOne ? "Change" : "Save"}
      onClose={onClose}
      onSubmit={submit}
    >
      {hasOne && <PasswordField label="Current password" value={password} onChange={setPassword} />}
      <PasswordField label="New password" isNew value={next} onChange={setNext} />
    </Form>
  );
}

function DeleteAccount({ needsPassword, onClose }: { needsPassword: boolean; onClose: () => void }) {
  const [password, setPassword] = useState("");
  const [forget, setForget] = useState(false);
  const submit = async () => {
    const body = { password: needsPassword ? password : null, forget_name: forget };
    await accountClient().POST("/api/v1/account/delete/", { body });
    signOut();
    toast("Your account is deleted.");
  };
  return (
    <Form title="Delete your account?" action="Delete for good" danger onClose={onClose} onSubmit={submit}>
      <p>Your results stay in their leagues, so that nobody else's record or rating changes.</p>
      <Switch
        label="Remove my name too"
        detail="Results and the events' tables then show a former player"
        checked={forget}
        onChange={setForget}
      />
      {needsPassword && <PasswordField label="Password" value={password} onChange={setPassword} />}
    </Form>
  );
}
