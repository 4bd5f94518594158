import { useRef, useState } from "preact/hooks";
import { useRequest } from "../../../api/useRequest";
import { download } from "../../../download";
import { Button, Card, Empty, Row, Screen, toast, useBack, useFilePicker } from "../../../ui";
import { accountClient } from "../account/session";
import { useLeague } from "../useLeague";
import { ImportPreview, type Upload } from "./ImportPreview";
import { PastImports } from "./PastImports";
import { type Contents, TIMEOUT_MS } from "./reports";

const MOST_BYTES = 8_000_000;
const FORMATS = [
  { format: "xlsx", label: "Excel" },
  { format: "csv", label: "CSV" },
  { format: "json", label: "JSON" },
] as const;

export function Transfer() {
  const { league, href, organises } = useLeague();
  const [upload, setUpload] = useState<Upload | null>(null);
  const close = () => setUpload(null);
  useBack(upload !== null, close);
  if (upload) return <ImportPreview upload={upload} onClose={close} />;
  return (
    <Screen title="Import and export" subtitle={league.rules.name} back={href()}>
      {organises && <ImportCard onChoose={setUpload} />}
      {organises && <PastImports />}
      {league.me ? (
        <>
          <Export contents="results" title="Export the confirmed results" />
          <Export contents="players" title="Export the players" />
        </>
      ) : (
        <Empty icon="people" title="Only the league's members can export" />
      )}
    </Screen>
  );
}

function ImportCard({ onChoose }: { onChoose: (upload: Upload) => void }) {
  const wanted = useRef<Contents>("results");
  const pick = (contents: Contents) => {
    wanted.current = contents;
    picker.open();
  };
  const picker = useFilePicker(".csv,.tsv,.txt,.xlsx,.json", (file) => {
    if (file.size > MOST_BYTES) toast(`${file.name} is over 8 MB. Split it.`, { tone: "error" });
    else onChoose({ contents: wanted.current, file });
  });
  return (
    <>
      <Card title="Import">
        <Row
          icon="flag"
          title="Past results"
          detail="Your own sheet or a form's: a row for each game"
          onClick={() => pick("results")}
        />
        <Row icon="people" title="A roster" detail="A column headed name" onClick={() => pick("players")} />
      </Card>
      <p class="muted small">
        From Excel (xlsx), CSV or JSON, up to 8 MB. You see what it adds before anything changes, and can undo
        it. Importing a file twice adds nothing.
      </p>
      {picker.input}
    </>
  );
}

function Export({ contents, title }: { contents: Contents; title: string }) {
  const { league, path } = useLeague();
  const { run, busy } = useRequest();
  const save = (format: (typeof FORMATS)[number]["format"]) =>
    run(async () => {
      const file = await accountClient(TIMEOUT_MS).GET(`/api/v1/leagues/{league}/${contents}/export/`, {
        params: { path, query: { format } },
        parseAs: "blob",
      });
      download(file, `${league.rules.name} ${contents}.${format}`);
    });
  return (
    <Card title={title}>
      <div class="columns">
        {FORMATS.map(({ format, label }) => (
          <Button key={format} disabled={busy} onClick={() => save(format)}>
            {label}
          </Button>
        ))}
      </div>
    </Card>
  );
}
