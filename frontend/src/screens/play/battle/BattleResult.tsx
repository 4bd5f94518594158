import type { Api } from "../../../api/types";
import { dotted } from "../../../table/names";
import { useTable } from "../../../table/useTable";
import { Card, Icon, Roundel } from "../../../ui";
import { flagName, flagOf, flagsOf, ROLES, sideName } from "../../shared/battle/sides";
import { Chores } from "../clearing/Chores";
import { LastDice } from "./BattleSides";
import { resultInWords, roundsInWords, spaceName, verdict } from "./results";
import "./BattleResult.css";

type Report = Api<"BattleReport">;

/** Who won, and what to do on the board in each space. `recent` battles still tell whose marker stands there. */
export function BattleResult({ report, recent }: { report: Report; recent: boolean }) {
  const table = useTable();
  const { site, board, spaces = [] } = report;
  const { outcome } = board;
  const { text, power } = verdict(table, report);
  const [first, second] = spaces;
  const losses = outcome?.powers.every(({ priced }) => priced) ? outcome.powers : [];
  const lost = losses.map(
    ({ role, power, ipcs_lost }) =>
      `${flagName(table, role === "defender" ? flagOf(site, power) : power)}\u00a0${ipcs_lost}`,
  );
  const details = [
    first && !second && roundsInWords(first),
    outcome?.retreated && outcome.result !== "retreated" && "Part of the attack retreated",
    lost.length > 0 && `IPCs lost: ${lost.join(", ")}`,
  ];
  const holder = recent ? table.state.territories[site.territory ?? ""]?.controller : undefined;
  return (
    <>
      <div class="battle-verdict beside" data-power={power}>
        {power ? <Roundel power={power} size={40} /> : <Icon name="swords" size={40} />}
        <div>
          <h2>{text}</h2>
          {details.map(
            (detail) =>
              detail && (
                <p key={detail} class="muted small">
                  {detail}
                </p>
              ),
          )}
        </div>
      </div>
      {spaces.map((space) => (
        <Card key={space.stage} title={second && spaceName(table, site, space.stage)}>
          {second && (
            <p class="muted small">
              {dotted(space.attacked && resultInWords(table, site, space), roundsInWords(space))}
            </p>
          )}
          <Chores report={report} space={space} holder={holder} />
        </Card>
      ))}
    </>
  );
}

/** Each side's last roll, which the battle board had no time to show. */
export function FinalDice({ report }: { report: Report }) {
  const table = useTable();
  const rolled = ROLES.filter((role) =>
    report.history.some((each) => each.type === "fired" && each.role === role),
  );
  return rolled.map((role) => (
    <Card
      key={role}
      title={`Last dice: ${sideName(table, report.site, role)}`}
      power={flagsOf(report.site, role)[0]}
    >
      <LastDice battle={report} side={role} />
    </Card>
  ));
}
