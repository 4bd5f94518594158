import { useState } from "preact/hooks";
import { messageOf, Refused } from "../../../api/client";
import { useFetched } from "../../../api/useFetched";
import { capitalized, counted, dotted } from "../../../table/names";
import { Button, Card, Notice, Row, Screen, Stat, toast, useBack } from "../../../ui";
import { accountClient } from "../account/session";
import { headline, teamOf } from "../results/telling";
import { useLeague } from "../useLeague";
import { day, gameName } from "../words";
import { Columns, Questions } from "./Asking";
import { type Answers, added, type Contents, type Report, TIMEOUT_MS } from "./reports";

const SHOWN = { names: 100, questions: 30 };

export interface Upload {
  contents: Contents;
  file: File;
}

const adds = ({ results, players }: Report) => added(results, players.length);

export function ImportPreview({
  upload: { contents, file },
  onClose,
}: {
  upload: Upload;
  onClose: () => void;
}) {
  const { path, reload } = useLeague();
  // An answer can raise new questions, so the file is read again once those in view have one.
  const [replies, setReplies] = useState<Answers[]>([]);
  const sent: Answers = Object.assign({}, ...replies);
  // Every choice made so far. It outlives Back, so that nothing is answered twice.
  const [chosen, setChosen] = useState<Answers>({});
  const [changing, change] = useState<"columns" | "answers">();
  const steps = replies.length + Number(changing !== undefined);
  const stepBack = () => (changing ? change(undefined) : setReplies((all) => all.slice(0, -1)));
  useBack(steps, stepBack);
  const reply = (answers: Answers) => {
    change(undefined);
    setReplies([...replies, answers]);
  };
  const send = (apply: 0 | 1) => {
    const form = new FormData();
    form.set("file", file);
    form.set("answers", JSON.stringify(sent));
    return accountClient(TIMEOUT_MS).POST(`/api/v1/leagues/{league}/${contents}/import/`, {
      params: { path, query: { apply } },
      body: "",
      bodySerializer: () => form,
    });
  };
  const fetched = useFetched(() => send(0), [replies]);
  const { data: report, error } = fetched;
  const frame = {
    title: "Check the import",
    subtitle: file.name,
    back: steps > 0 ? stepBack : onClose,
  };
  const another = { text: "Choose another file", onClick: onClose };
  if (error instanceof Refused || (report?.columns_unclear && report.columns.length === 0)) {
    return (
      <Screen {...frame} main={another}>
        <Notice tone="error" title="Nothing was imported">
          {error ? messageOf(error) : report?.problems[0]}
        </Notice>
      </Screen>
    );
  }
  if (!report || error || fetched.loading) {
    return <Screen {...frame} awaiting={fetched} />;
  }
  if (report.columns_unclear || changing === "columns")
    return <Columns frame={frame} report={report} onDone={reply} />;
  const columns = (
    <Row
      icon="edit"
      title="Which column is which"
      detail={report.columns
        .filter(({ read_as }) => read_as !== "none")
        .map(({ title, read_as }) => {
          const meaning = report.column_choices[read_as] ?? "";
          return meaning.toLowerCase().includes(title.toLowerCase()) ? title : `${title}: ${meaning}`;
        })
        .join(" · ")}
      onClick={() => change("columns")}
    />
  );
  if (report.problems.length > 0) {
    const bar = <Button onClick={() => reply({ "bad-rows": "skip" })}>Leave such rows out</Button>;
    return (
      <Screen {...frame} bar={bar} main={another}>
        <Notice tone="warning" title="Some rows cannot be read">
          Nothing is imported yet. Mend them in the file, or go on without them.
        </Notice>
        <Card>
          {report.problems.map((problem) => (
            <Row key={problem} title={problem} />
          ))}
        </Card>
        <Card>{columns}</Card>
      </Screen>
    );
  }
  const open = report.questions.filter((question) => question.answer === null).slice(0, SHOWN.questions);
  if (open.length > 0 || changing === "answers") {
    return (
      <Questions
        frame={frame}
        asked={changing ? report.questions : open}
        chosen={chosen}
        onChoose={setChosen}
        onDone={reply}
      >
        {!changing && <Card>{columns}</Card>}
      </Questions>
    );
  }
  const apply = async () => {
    toast(`Imported ${adds(await send(1)) || "nothing new"}.`);
    reload();
    onClose();
  };
  const main = adds(report) ? { text: `Import ${adds(report)}`, request: apply } : another;
  return (
    <Screen {...frame} main={main}>
      <Additions report={report} contents={contents} />
      <Card title="How it is read">
        {columns}
        {report.questions.length > 0 && (
          <Row
            icon="help"
            title="Change the answers"
            detail={counted(report.questions.length, "answer")}
            onClick={() => change("answers")}
          />
        )}
      </Card>
      <Rows report={report} />
    </Screen>
  );
}

function Additions({ report, contents }: { report: Report; contents: Contents }) {
  const { results, players, known, replaced, ignored, rows_left_out, left_out } = report;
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
      {rows_left_out > 0 && (
        <Notice tone="warning" title={`${counted(rows_left_out, "row")} left out`}>
          {left_out.join(" ")}
        </Notice>
      )}
    </>
  );
}

function Rows({ report: { results, players, games } }: { report: Report }) {
  return (
    <>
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
              title={headline(game)}
              detail={dotted(
                day(game.date),
                gameName(game.edition, game.scenario),
                game.sides_unknown ? "Sides not given" : `Axis: ${teamOf(game.axis)}`,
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
