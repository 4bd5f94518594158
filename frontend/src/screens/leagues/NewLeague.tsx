import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { answer } from "../../api/client";
import type { Api } from "../../api/types";
import { Form } from "../account/Form";
import { SignIn } from "../account/SignIn";
import { accountClient, session } from "./account";
import { LeagueFields, USUAL_LEAGUE } from "./manage/LeagueFields";

export function NewLeague() {
  const { route } = useLocation();
  const [rules, setRules] = useState<Api<"LeagueRules">>(USUAL_LEAGUE);
  const submit = async () => {
    const { id } = await answer(accountClient().POST("/api/v1/leagues/", { body: rules }));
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
      <LeagueFields rules={rules} onChange={setRules} />
    </Form>
  );
}
