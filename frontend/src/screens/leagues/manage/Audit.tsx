import type { Api } from "../../../api/types";
import { dotted } from "../../../table/names";
import { Card, Row } from "../../../ui";
import { LeaguePage } from "../LeagueScreen";
import { Pages } from "../Pages";
import { useLeague } from "../useLeague";
import { moment } from "../words";

export function AuditRow({ line, href }: { line: Api<"AuditView">; href?: string }) {
  const title = line.reason ? `${line.text}: “${line.reason}”` : line.text;
  return <Row title={title} detail={dotted(line.by ?? "A deleted account", moment(line.at))} href={href} />;
}

export function Audit() {
  const { client, path, href } = useLeague();
  return (
    <LeaguePage title="Audit trail" back="/more">
      <Card>
        <Pages
          load={(offset) =>
            client.GET("/api/v1/leagues/{league}/audit/", { params: { path, query: { offset } } })
          }
          row={(line, index) => (
            <AuditRow
              key={index}
              line={line}
              href={line.result ? href(`/results/${line.result}`) : undefined}
            />
          )}
          empty="Nothing has been changed yet."
        />
      </Card>
    </LeaguePage>
  );
}
