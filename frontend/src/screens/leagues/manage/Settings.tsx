import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import type { Api } from "../../../api/types";
import { Button, Resumed, TextField, toast } from "../../../ui";
import { Form } from "../account/Form";
import { useLeague, useLeagueDraft } from "../useLeague";
import { LeagueFields, USUAL_LEAGUE } from "./LeagueFields";

export function Settings() {
  const { league, client, path, href, reload } = useLeague();
  const { route } = useLocation();
  const draft = useLeagueDraft("settings", league.rules);
  const [rules, setRules] = draft.field<Api<"LeagueRules">>("rules", {
    ...league.rules,
    time_zone: league.rules.time_zone ?? USUAL_LEAGUE.time_zone,
  });
  const [deleting, setDeleting] = useState(false);
  const save = async () => {
    await client.PUT("/api/v1/leagues/{league}/", { params: { path }, body: rules });
    draft.forget();
    reload();
    route(href("/more"), true);
    toast("Settings saved.");
  };
  return (
    <Form title="Settings" subtitle={league.rules.name} back={href("/more")} action="Save" onSubmit={save}>
      <Resumed draft={draft} />
      <LeagueFields rules={rules} onChange={setRules} />
      <p class="muted small">A change to the ratings' rules works them out again from the first result.</p>
      <Button variant="quiet" icon="trash" onClick={() => setDeleting(true)}>
        Delete the league
      </Button>
      {deleting && <DeleteLeague onClose={() => setDeleting(false)} />}
    </Form>
  );
}

function DeleteLeague({ onClose }: { onClose: () => void }) {
  const { league, client, path } = useLeague();
  const { route } = useLocation();
  const [typed, setTyped] = useState("");
  const { name } = league.rules;
  const remove = async () => {
    await client.POST("/api/v1/leagues/{league}/delete/", { params: { path }, body: { name } });
    route("/leagues", true);
  };
  return (
    <Form
      title="Delete the league?"
      action="Delete for good"
      danger
      ready={typed.trim() === name.trim()}
      onClose={onClose}
      onSubmit={remove}
    >
      <p>All its players, results, seasons and events go with it. Export them first if you want a copy.</p>
      <TextField
        label="The league's name"
        hint={`Type ${name} to confirm.`}
        value={typed}
        onChange={setTyped}
      />
    </Form>
  );
}
