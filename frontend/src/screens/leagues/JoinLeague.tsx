import { useLocation } from "preact-iso";
import { api, Refused } from "../../api/client";
import { useFetched } from "../../api/useFetched";
import { sentences } from "../../table/names";
import { Empty, Pending, Screen } from "../../ui";
import { Form } from "./account/Form";
import { SignIn } from "./account/SignIn";
import { accountClient, session } from "./account/session";

/** Where an invitation leads. Its key follows the #, so that it reaches no server's log. */
export function JoinLeague() {
  const { route } = useLocation();
  const invitation = location.hash.slice(1);
  const fetched = useFetched(
    () => api.POST("/api/v1/leagues/join/", { body: { invitation, preview: true } }),
    [invitation],
  );
  const join = async () => {
    const { id } = await accountClient().POST("/api/v1/leagues/join/", { body: { invitation } });
    route(`/leagues/${id}/me`, true);
  };
  if (!fetched.data) {
    return (
      <Screen title="Invitation" back="/leagues">
        {fetched.error instanceof Refused ? (
          <Empty title="This invitation does not work" icon="warning">
            It is cut short, or has been replaced. Ask the organiser for the current one.
          </Empty>
        ) : (
          <Pending fetched={fetched} />
        )}
      </Screen>
    );
  }
  const { name } = fetched.data;
  if (!session.value) {
    return (
      <SignIn title="Invitation" back="/leagues" newcomer>
        You are invited to <b>{name}</b>. An account lets you report and confirm your games.
      </SignIn>
    );
  }
  return (
    <Form title="Invitation" back="/leagues" action="Join the league" onSubmit={join}>
      <Empty title={name} icon="people">
        {sentences(`You join as ${session.value.username}`)}
      </Empty>
    </Form>
  );
}
