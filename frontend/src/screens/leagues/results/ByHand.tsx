import { useMemo, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { answer } from "../../../api/client";
import type { Api } from "../../../api/types";
import { keep, recall } from "../../../storage";
import { newKey } from "../../../table/unsent";
import { Pending } from "../../../ui";
import { Form } from "../../account/Form";
import { LeaguePage } from "../LeagueScreen";
import { useLeague } from "../useLeague";
import { today } from "../words";
import { ReasonField } from "./Answers";
import { type Entered, GameFields, played } from "./GameFields";
import { useResult, useVerdicts } from "./useResult";

type Box = Pick<Entered, "edition" | "scenario">;

/** For a game played without the app. */
export function ReportResult() {
  const { league, client, path, href, reload } = useLeague();
  const { route } = useLocation();
  const lastBox = `box.${league.id}`;
  const [game, setGame] = useState<Entered>(() => ({
    ...recall<Box>(lastBox, { edition: "anniversary" }),
    date: today(),
    axis: [],
    allies: [],
  }));
  // One key for the form, so that a second try after a lost answer reports nothing twice.
  const header = { "Idempotency-Key": useMemo(newKey, []) };
  const submit = async () => {
    const request = client.POST("/api/v1/leagues/{league}/results/", {
      params: { path, header },
      body: played(game),
    });
    const { result } = await answer(request);
    keep(lastBox, { edition: game.edition, scenario: game.scenario });
    reload();
    route(href(`/results/${result.id}`), true);
  };
  return (
    <Form
      title="Report a result"
      subtitle={league.rules.name}
      back={href("/results")}
      action="Report"
      onSubmit={submit}
    >
      <GameFields game={game} onChange={setGame} />
    </Form>
  );
}

export function CorrectResult({ result }: { result: string }) {
  const fetched = useResult(Number(result));
  if (fetched.data) return <Correction result={fetched.data.result} />;
  return (
    <LeaguePage title="Correct the result" back={`/results/${result}`}>
      <Pending fetched={fetched} />
    </LeaguePage>
  );
}

function Correction({ result }: { result: Api<"ResultView"> }) {
  const { league, href } = useLeague();
  const { route } = useLocation();
  const { rule } = useVerdicts(result.id);
  const [game, setGame] = useState<Entered>(result.game);
  const [reason, setReason] = useState("");
  const back = href(`/results/${result.id}`);
  const submit = async () => {
    await rule({ counts: true, reason, game: played(game) });
    route(back, true);
  };
  return (
    <Form
      title="Correct the result"
      subtitle={league.rules.name}
      back={back}
      action="Save the correction"
      onSubmit={submit}
    >
      <GameFields game={game} onChange={setGame} />
      <ReasonField label="Reason" value={reason} onChange={setReason} />
    </Form>
  );
}
