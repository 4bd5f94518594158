import { useState } from "preact/hooks";
import { client } from "../../../api/client";
import type { Api } from "../../../api/types";
import { useRequest } from "../../../api/useRequest";
import { counted, sentences } from "../../../table/names";
import { Button, Card, Icon, Notice, Row, Sheet, useFilePicker } from "../../../ui";
import { Findings } from "./Findings";
import { describeLand } from "./Lands";
import { describePower } from "./Powers";
import { type BoardSheet, summedIncome } from "./sheet";

const TIMEOUT_MS = 120_000;

interface Props {
  title: string;
  action: string;
  busy?: boolean;
  /** Gives the id of the saved sheet that a table adds to, or null to stop. */
  into?: () => Promise<string | null>;
  onTake: (sheet: BoardSheet, done: () => void) => void;
}

/** Reads a file, and shows what it makes before anything changes. */
export function ImportRow({ title, action, busy, into, onTake }: Props) {
  const [read, setRead] = useState<Api<"SheetPreview"> | string | null>(null);
  const reading = useRequest(setRead);
  const close = () => setRead(null);
  const take = (file: File) =>
    reading.run(async () => {
      const onto = await into?.();
      if (onto === null) return;
      const preview = await client(undefined, TIMEOUT_MS).POST("/api/v1/boards/import/", {
        params: { query: { into: onto } },
        body: "",
        bodySerializer: () => file,
        headers: { "Content-Type": "application/octet-stream" },
      });
      setRead(preview);
    });
  const picker = useFilePicker(".csv,.tsv,.txt,.xlsx,.json", take);
  return (
    <>
      <Row
        art={reading.busy ? <span class="spinner" /> : <Icon name="share" />}
        title={title}
        detail="CSV, xlsx or JSON. You see the result first"
        disabled={reading.busy}
        onClick={picker.open}
      />
      {picker.input}
      {typeof read === "string" ? (
        <Sheet title="The file was not read" onClose={close} bar={<Button onClick={close}>OK</Button>}>
          <Notice tone="error">{read}</Notice>
        </Sheet>
      ) : (
        read && (
          <Sheet
            title="Is this right?"
            tall
            onClose={close}
            main={{ text: action, busy, onClick: () => onTake(read.sheet, close) }}
          >
            <div class="stack">
              <Preview {...read} />
              <Button onClick={picker.open}>Choose another file</Button>
            </div>
          </Sheet>
        )
      )}
    </>
  );
}

function Preview({ sheet, findings, ignored }: Api<"SheetPreview">) {
  const { powers, territories } = sheet;
  return (
    <>
      <p>
        <strong>{sheet.name}</strong>: {counted(powers.length, "power")} and{" "}
        {counted(territories.length, "territory", "territories")}.
      </p>
      {ignored.length > 0 && <Notice tone="warning">{sentences(`Not read: ${ignored.join("; ")}`)}</Notice>}
      <Findings findings={findings} />
      {powers.length > 0 && (
        <Card title="Powers: money / income">
          {powers.map((power) => (
            <Row
              key={power.id}
              roundel={power.id}
              title={power.name}
              detail={`${describePower(sheet, power)} · ${counted(Object.keys(power.costs ?? {}).length, "cost")}`}
              value={`${power.starting_ipcs ?? "?"} / ${power.starting_income ?? summedIncome(sheet, power.id) ?? "?"}`}
            />
          ))}
        </Card>
      )}
      {territories.length > 0 && (
        <Card title="Territories">
          {territories.map((land) => (
            <Row key={land.id} title={land.name} detail={describeLand(sheet, land)} value={land.ipc ?? "?"} />
          ))}
        </Card>
      )}
    </>
  );
}
