import { useLocation } from "preact-iso";
import { api, problemIn } from "../../../api/client";
import { useFetched } from "../../../api/useFetched";
import { sentences } from "../../../table/names";
import { Button, Empty, Pending, Screen, toast } from "../../../ui";
import { useLinkKey } from "../../shared/useLinkKey";
import { Form } from "./Form";
import { session, signIn } from "./session";

/** Where a sign-in link leads. It takes a tap, so that a mail program's preview does not use it up. */
export function LinkedSignIn() {
  const { route } = useLocation();
  const key = useLinkKey();
  const owner = useFetched(() => api.POST("/api/v1/accounts/link/lookup/", { body: { key } }), [key]);
  const submit = async () => {
    const signed = await api.POST("/api/v1/accounts/link/", { body: { key } });
    signIn(signed);
    toast(sentences(`Signed in as ${signed.account.username}`));
    route("/leagues", true);
  };
  if (!owner.data || owner.error || owner.loading) {
    const onward = <Button href="/account">{session.value ? "Your account" : "Get another link"}</Button>;
    return (
      <Screen title="Sign in" back="/leagues">
        {problemIn(owner.error)?.status === 400 ? (
          <Empty title="This link does not work" icon="warning" action={onward}>
            It has been used, has expired or is cut short.
          </Empty>
        ) : (
          <Pending fetched={owner} />
        )}
      </Screen>
    );
  }
  const { username } = owner.data;
  const present = session.value?.username;
  return (
    <Form title="Sign in" back="/leagues" action={`Sign in as ${username}`} onSubmit={submit}>
      <Empty title={username} icon="people">
        {present && present !== username
          ? `This device is signed in as ${present}, and would be signed out of that account.`
          : "This link works once. Use it in the browser that you play with."}
      </Empty>
    </Form>
  );
}
