import { useState } from "preact/hooks";
import { answer } from "../../../api/client";
import type { Api } from "../../../api/types";
import { useFetched } from "../../../api/useFetched";
import { useTable } from "../../../table/useTable";
import { Button, Card, Empty, Icon, Pending, Roundel, Row, Screen } from "../../../ui";
import { ROLES, siteName, sum } from "../../shared/battle/sides";
import { OpenBattles } from "./OpenBattles";
import { verdict } from "./results";

/** The finished battles, newest first. */
export function Battles() {
  const { connection, game, href } = useTable();
  const [pages, setPages] = useState(1);
  const load = async () => {
    const reports: Api<"BattleReport">[] = [];
    let before: number | undefined;
    for (let page = 0; page < pages && (page === 0 || before !== undefined); page++) {
      const params = { ...connection.path.params, query: { before } };
      const { results, next } = await answer(connection.api.GET("/api/v1/games/{id}/battles/", { params }));
      reports.push(...results);
      before = next ?? undefined;
    }
    return { reports, more: before !== undefined };
  };
  const fetched = useFetched(load, [game.version, pages]);
  const { data, error, loading } = fetched;
  const rounds = [...new Set(data?.reports.map(({ round }) => round))];
  return (
    <Screen title="Battles" back={href()}>
      <OpenBattles />
      {(!data || error !== undefined) && <Pending fetched={fetched} />}
      {data?.reports.length === 0 && <Empty title="No battle has been fought yet" icon="swords" />}
      {rounds.map((round) => (
        <Card key={round} title={`Game round ${round}`}>
          {data?.reports.map(
            (report) => report.round === round && <ReportRow key={report.site.id} report={report} />,
          )}
        </Card>
      ))}
      {data?.more && (
        <Button busy={loading} onClick={() => setPages(pages + 1)}>
          Show earlier battles
        </Button>
      )}
    </Screen>
  );
}

function ReportRow({ report }: { report: Api<"BattleReport"> }) {
  const table = useTable();
  const { text, power } = verdict(table, report);
  const tolls = report.board.outcome?.powers;
  const [attacker, defender] = ROLES.map((role) =>
    sum((tolls ?? []).map((toll) => (toll.role === role ? toll.ipcs_lost : 0))),
  );
  return (
    <Row
      href={table.href(`/battle/${report.site.id}`)}
      art={power ? <Roundel power={power} /> : <Icon name="swords" size={32} />}
      title={siteName(table, report.site)}
      detail={
        tolls?.every(({ priced }) => priced)
          ? `${text}. IPCs lost: attacker ${attacker}, defender ${defender}`
          : text
      }
    />
  );
}
