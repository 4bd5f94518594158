import type { Api } from "../../../api/types";
import { capitalized, counted, inIpcs } from "../../../table/names";
import { useFromGame } from "../../../table/useFromGame";
import { useTable } from "../../../table/useTable";
import { Card, ForceLine, Pending, Roundel } from "../../../ui";
import { flagName, flagOf, siteName } from "../../shared/battle/sides";
import { verdict } from "../battle/results";

export function BiggestBattles() {
  const { game } = useTable();
  const fetched = useFromGame("/api/v1/games/{id}/biggest-battles/", [game.version]);
  if (!fetched.data) return <Pending fetched={fetched} />;
  const { results, fought, ipcs_lost } = fetched.data;
  const losses = Object.entries(ipcs_lost).map(([side, ipcs]) => `the ${capitalized(side)} ${inIpcs(ipcs)}`);
  return (
    <Card title="The biggest battles">
      <p class="muted small">
        {fought
          ? `${counted(fought, "battle")} on the battle board cost ${losses.join(" and ")}.`
          : "No battle was fought on the battle board."}
      </p>
      {results.map((report) => (
        <Report key={report.site.id} report={report} />
      ))}
    </Card>
  );
}

function Report({ report }: { report: Api<"BattleReport"> }) {
  const table = useTable();
  const { site, round, board } = report;
  return (
    <a class="big-battle" href={table.href(`/battle/${site.id}`)}>
      <div>
        <h3>{siteName(table, site)}</h3>
        <p class="muted small">
          Round {round} · {verdict(table, report).text}
        </p>
      </div>
      <div>
        {board.outcome?.powers.map(({ role, power, losses, ipcs_lost }) => {
          const flag = flagOf(site, power);
          return (
            <div key={role + power} class="toll beside" data-power={flag}>
              <Roundel power={flag} size={22} label={`${flagName(table, flag)} lost`} />
              <ForceLine counts={losses} units={table.edition.units} empty="No losses" size={18} />
              <b>{ipcs_lost > 0 && `−${ipcs_lost}`}</b>
            </div>
          );
        })}
      </div>
    </a>
  );
}
