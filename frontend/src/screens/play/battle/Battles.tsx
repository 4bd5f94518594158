import type { Api } from "../../../api/types";
import { sum } from "../../../table/forces";
import { useTable } from "../../../table/useTable";
import { Card, Empty, Icon, Roundel, Row, Screen } from "../../../ui";
import { ROLES, siteName } from "../../shared/battle/sides";
import { Paged } from "../../shared/game/Paged";
import { runs } from "../../shared/runs";
import { ClearingRow } from "../clearing/ClearingRow";
import { OpenBattles } from "./OpenBattles";
import { verdict } from "./results";

/** The finished battles, newest first. */
export function Battles() {
  const { connection, href } = useTable();
  const load = (before?: number) => {
    const params = { ...connection.path.params, query: { before } };
    return connection.api.GET("/api/v1/games/{id}/battles/", { params });
  };
  return (
    <Screen title="Battles" back={href()}>
      <OpenBattles />
      <ClearingRow always />
      <Paged load={load} earlier="Show earlier battles">
        {(reports) => <Rounds reports={reports} />}
      </Paged>
    </Screen>
  );
}

function Rounds({ reports }: { reports: Api<"BattleReport">[] }) {
  if (reports.length === 0) return <Empty title="No battle has been fought yet" icon="swords" />;
  return runs(reports, ({ round }) => `Game round ${round}`).map(({ title, items }) => (
    <Card key={title} title={title}>
      {items.map((report) => (
        <ReportRow key={report.site.id} report={report} />
      ))}
    </Card>
  ));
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
