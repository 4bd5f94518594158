import { answer } from "../../../api/client";
import type { Api } from "../../../api/types";
import { useFetched } from "../../../api/useFetched";
import { useRequest } from "../../../api/useRequest";
import { Button, Card, confirm, Row, toast } from "../../../ui";
import { accountClient } from "../account/session";
import { useLeague } from "../useLeague";
import { dotted, moment } from "../words";
import { added, TIMEOUT_MS } from "./reports";

export function PastImports() {
  const { league, client, path, reload } = useLeague();
  const { run, busy } = useRequest();
  const imports = useFetched(
    () => answer(client.GET("/api/v1/leagues/{league}/imports/", { params: { path } })),
    [league],
  ).data?.results;
  const named = (one: Api<"PastImport">) => one.file_name || "A file";
  const undo = (one: Api<"PastImport">) =>
    run(async () => {
      const body =
        "Its results are deleted, with any corrections to them, and those that it replaced count again. " +
        "Its players go too, unless they have other games, an event or an account.";
      if (!(await confirm({ title: `Undo ${named(one)}?`, body, action: "Undo the import", danger: true })))
        return;
      const params = { path: { ...path, file: one.id } };
      await answer(accountClient(TIMEOUT_MS).DELETE("/api/v1/leagues/{league}/imports/{file}/", { params }));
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
