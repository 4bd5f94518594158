import { useState } from "preact/hooks";
import { answer, messageOf, Refused } from "../../api/client";
import type { Api } from "../../api/types";
import { useFetched } from "../../api/useFetched";
import { useRequest } from "../../api/useRequest";
import { capitalized, counted } from "../../table/names";
import { Button, Card, Notice, Pending, Row, Screen, Stat, toast } from "../../ui";
import { accountClient } from "../leagues/account";
import { useLeague } from "../leagues/useLeague";
import { day, dotted, gameName, type Played } from "../leagues/words";

export const TIMEOUT_MS = 180_000;
const SHOWN = { names: 100, questions: 30 };

export type Contents = "results" | "players";
export interface Upload {
  contents: Contents;
  file: File;
}
type Report = Api<"ImportReport">;
type Answers = Record<string, string>;

const adds = ({ results, players }: Report) =>
  [results && counted(results, "result"), players.length && counted(players.length, "player")]
    .filter(Boolean)
    .join(" and ");

export function ImportPreview({
  upload: { contents, file },
  onClose,
}: {
  upload: Upload;
  onClose: () => void;
}) {
  const { path, reload } = useLeague();
  const { run, busy } = useRequest();
  const [answers, setAnswers] = useState<Answers>({});
  // An answer can raise new questions, so the file is read again once those in view have one.
  const [sent, setSent] = useState(answers);
  const send = (apply: 0 | 1) => {
    const form = new FormData();
    form.set("file", file);
    form.set("answers", JSON.stringify(sent));
    return answer(
      accountClient(TIMEOUT_MS).POST(`/api/v1/leagues/{league}/${contents}/import/`, {
        params: { path, query: { apply } },
        body: "",
        bodySerializer: () => form,
      }),
    );
  };
  const fetched = useFetched(() => send(0), [sent]);
  const { data: report, error } = fetched;
  const frame = { title: "Check the import", subtitle: file.name, back: onClose };
  const another = (
    <Button variant="primary" onClick={onClose}>
      Choose another file
    </Button>
  );
  if (error instanceof Refused || report?.problems.length) {
    return (
      <Screen {...frame} bar={another}>
        <Notice tone="error" title="Nothing was imported">
          {error ? messageOf(error) : "Mend these in the file, and choose it again."}
        </Notice>
        {!error && (
          <Card>
            {report?.problems.map((problem) => (
              <Row key={problem} title={problem} />
            ))}
          </Card>
        )}
      </Screen>
    );
  }
  if (!report || error || fetched.loading) {
    return (
      <Screen {...frame}>
        <Pending fetched={fetched} />
      </Screen>
    );
  }
  const open = report.questions.filter((question) => question.answer === null);
  if (open.length > 0) {
    const asked = open.slice(0, SHOWN.questions);
    const left = asked.filter(({ id, choices }) => !((answers[id] ?? "") in choices)).length;
    const bar = (
      <Button variant="primary" disabled={left > 0} onClick={() => setSent({ ...answers })}>
        {left > 0 ? `${counted(left, "question")} to answer` : "Continue"}
      </Button>
    );
    return (
      <Screen {...frame} bar={bar}>
        {asked.map(({ id, text, choices }) => (
          <Card key={id}>
            <h2 class="small">{text}</h2>
            {Object.entries(choices).map(([choice, words]) => (
              <Row
                key={choice}
                title={words}
                selected={answers[id] === choice}
                onClick={() => setAnswers({ ...answers, [id]: choice })}
              />
            ))}
          </Card>
        ))}
      </Screen>
    );
  }
  const apply = () =>
    run(async () => {
      toast(`Imported ${adds(await send(1)) || "nothing new"}.`);
      reload();
      onClose();
    });
  const bar = adds(report) ? (
    <Button variant="primary" busy={busy} onClick={apply}>
      Import {adds(report)}
    </Button>
  ) : (
    another
  );
  return (
    <Screen {...frame} bar={bar}>
      <Additions report={report} contents={contents} />
      {report.questions.length > 0 && (
        <Button variant="quiet" onClick={() => setSent({})}>
          Change the answers
        </Button>
      )}
    </Screen>
  );
}

function Additions({ report, contents }: { report: Report; contents: Contents }) {
  const { results, players, known, replaced, games, ignored } = report;
  const team = (parts: Played["axis"]) => parts.map(({ name }) => name).join(" & ");
  return (
    <>
      <Card title="What it adds">
        <div class="columns">
          {contents === "results" && <Stat label="Results" value={results} />}
          <Stat label="Players" value={players.length} />
        </div>
        {replaced > 0 && (
          <p class="muted small">It voids {counted(replaced, "result")} that its changed rows replace.</p>
        )}
        {known > 0 && <p class="muted small">The league already has {counted(known, "row")} of this file.</p>}
      </Card>
      {!adds(report) && (
        <Notice tone="success">
          {known ? "The league has all of this already." : "This file has no rows."}
        </Notice>
      )}
      {ignored.length > 0 && (
        <Notice tone="warning" title="Left out">
          {capitalized(ignored.join(", "))}.
        </Notice>
      )}
      {players.length > 0 && (
        <Card title="New players">
          <p>
            {players.slice(0, SHOWN.names).join(" · ")}
            {players.length > SHOWN.names && ` and ${players.length - SHOWN.names} more`}
          </p>
        </Card>
      )}
      {games.length > 0 && (
        <Card title={games.length < results ? `The first ${games.length} results` : "New results"}>
          {games.map((game, place) => (
            <Row
              key={place}
              title={`${team(game.axis)} against ${team(game.allies)}`}
              detail={dotted(
                day(game.date),
                gameName(game.edition, game.scenario),
                game.winner ? `${capitalized(game.winner)} won` : "No winner",
                game.bid != null && `bid ${game.bid}`,
                game.rounds != null && counted(game.rounds, "round"),
              )}
            />
          ))}
        </Card>
      )}
    </>
  );
}
