import { useEffect, useState } from "preact/hooks";
import type { Action } from "../../api/types";
import { capitalized } from "../../table/names";
import type { Unsent } from "../../table/Outbox";
import { explainRefusal } from "../../table/RefusalSheet";
import { useTable } from "../../table/useTable";
import { Button, Card, Chip, ForceLine, Notice, Row, Sheet } from "../../ui";

/** An entry that lands sooner than this is never shown as unsent. */
const PATIENCE_MS = 1000;

function useLasting(condition: boolean): boolean {
  const [lasted, setLasted] = useState(false);
  useEffect(() => {
    setLasted(false);
    const timer = condition ? window.setTimeout(() => setLasted(true), PATIENCE_MS) : undefined;
    return () => window.clearTimeout(timer);
  }, [condition]);
  return condition && lasted;
}

export function ConnectionStatus() {
  const { connection } = useTable();
  const [open, setOpen] = useState(false);
  const entries = connection.outbox.entries.value;
  const waiting = useLasting(entries.length > 0);
  const stuck = entries.some((entry) => entry.problem);
  const online = connection.online.value;
  return (
    <>
      {online && !waiting ? (
        <span class="connected" role="img" aria-label="Connected" title="Connected" />
      ) : (
        <Chip tone={stuck ? "danger" : "warning"} icon="warning" onClick={() => setOpen(true)}>
          {entries.length ? `${entries.length} not sent` : "Offline"}
        </Chip>
      )}
      <Sheet title="Connection" open={open} onClose={() => setOpen(false)}>
        <p>
          {online ? "Referee is in reach." : "Referee is out of reach, and this phone keeps trying."} Entries
          are kept on this phone until they are sent, in order.
        </p>
        {entries.map((entry) => (
          <UnsentEntry key={entry.key} {...{ entry }} />
        ))}
      </Sheet>
    </>
  );
}

function UnsentEntry({ entry: { key, action, problem } }: { entry: Unsent }) {
  const { connection, placeName, edition } = useTable();
  const override = async () => {
    const reason = problem && (await explainRefusal(problem));
    if (reason) connection.outbox.amend(key, { ...action, override: reason });
  };
  const choices = (
    <>
      <Button onClick={() => connection.outbox.discard(key)}>Discard it</Button>
      {problem?.overridable && <Button onClick={override}>Enter it anyway</Button>}
    </>
  );
  return (
    <Card>
      <Row
        title={named(action)}
        detail={"territory" in action && placeName(action.territory)}
        value={action.type === "purchase" && <ForceLine counts={action.units ?? {}} units={edition.units} />}
      />
      {problem && (
        <Notice tone="error" title="This no longer fits, and holds back the rest" action={choices}>
          {problem.detail}
        </Notice>
      )}
    </Card>
  );
}

function named({ type }: Action): string {
  return capitalized(type.replaceAll("_", " ").replace(/^aa /, "AA "));
}
