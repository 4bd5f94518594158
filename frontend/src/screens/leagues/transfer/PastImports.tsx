import type { Api } from "../../../api/types";
import { useRequest } from "../../../api/useRequest";
import { dotted } from "../../../table/names";
import { Button, Card, confirm, Row, toast } from "../../../ui";
import { accountClient } from "../account/session";
import { useFromLeague, useLeague } from "../useLeague";
import { moment } from "../words";
import { added, TIMEOUT_MS } from "./reports";

export function PastImports() {
  const { path, reload } = useLeague();
  const { run, busy } = useRequest();
  const imports = useFromLeague("/api/v1/leagues/{league}/imports/").data?.results;
  const named = (one: Api<"PastImport">) => one.file_name || "A file";
  const undo = (one: Api<"PastImport">) =>
    run(async () => {
      const body =
        "Its results are deleted, with any corrections to them, and those that it replaced count again. " +
        "Its players go too, unless they have other games, an event or an account.";
      if (!(await confirm({ title: `Undo ${named(one)}?`, body, action: "Undo the import", danger: true })))
        return;
      const params = { path: { ...path, file: one.id } };
      await accountClient(TIMEOUT_MS).DELETE("/api/v1/leagues/{league}/imports/{file}/", { params });
      toast("The import is undone.");
      reload();
    });
  if (!imports?.length) return null;
  return (
    <Card title="Imported">
      {imports.map((one) => (
        <Row
          key={one.id}
          title={named(one)}
          detail={dotted(added(one.results, one.players), moment(one.at))}
          value={
            <Button variant="quiet" label={`Undo ${named(one)}`} disabled={busy} onClick={() => undo(one)}>
              Undo
            </Button>
          }
        />
      ))}
    </Card>
  );
}
