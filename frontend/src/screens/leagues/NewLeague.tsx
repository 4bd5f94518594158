import { useLocation } from "preact-iso";
import type { Api } from "../../api/types";
import { useDraft } from "../../drafts";
import { Resumed } from "../../ui";
import { Form } from "./account/Form";
import { SignIn } from "./account/SignIn";
import { accountClient, session } from "./account/session";
import { LeagueFields, USUAL_LEAGUE } from "./manage/LeagueFields";

export function NewLeague() {
  const { route } = useLocation();
  const draft = useDraft("new.league");
  const [rules, setRules] = draft.field<Api<"LeagueRules">>("rules", USUAL_LEAGUE);
  const submit = async () => {
    const { id } = await accountClient().POST("/api/v1/leagues/", { body: rules });
    draft.forget();
    route(`/leagues/${id}`, true);
  };
  if (!session.value) {
    return (
      <SignIn back="/leagues" newcomer>
        A league's organiser needs an account. Its players may do without.
      </SignIn>
    );
  }
  return (
    <Form title="Start a league" back="/leagues" action="Start the league" onSubmit={submit}>
      <Resumed draft={draft} />
      <LeagueFields rules={rules} onChange={setRules} />
    </Form>
  );
}
