import type { Api } from "../../../api/types";
import { total } from "../../../table/forces";
import { counted } from "../../../table/names";
import { useTable } from "../../../table/useTable";
import { Card, Chip, Icon, Notice, Roundel } from "../../../ui";
import { flagName, flagOf, powersOf } from "../../shared/battle/sides";
import { LastDice } from "./BattleSides";
import { Fates, UnitsLine } from "./Fates";
import { resultInWords, roundsInWords, spaceName, verdict } from "./results";
import "./BattleResult.css";

type Report = Api<"BattleReport">;
type Space = Api<"SpaceResult">;

/** Who won, what it changed, and what became of each power's units in each space. */
export function BattleResult({ report }: { report: Report }) {
  const names = useTable();
  const { site, board, aftermath, spaces = [] } = report;
  const { outcome } = board;
  const { text, power } = verdict(names, report);
  const [first, second] = spaces;
  const details = [
    first && !second && roundsInWords(first),
    outcome?.retreated && outcome.result !== "retreated" && "Part of the attack retreated",
  ];
  return (
    <>
      <div class="battle-verdict beside" data-power={power}>
        {power ? <Roundel power={power} size={48} /> : <Icon name="swords" size={40} />}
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
      {aftermath.length > 0 && (
        <Notice tone="success" title="Entered for you">
          <Lines lines={aftermath} />
        </Notice>
      )}
      <OnTheMap report={report} />
      {spaces.map((space) => {
        const name = spaceName(names, site, space.stage);
        const told = [space.attacked && resultInWords(names, site, space), roundsInWords(space)];
        return (
          <section key={space.stage} class="stack" aria-label={name}>
            {second && (
              <div class="battle-space">
                <h2>{name}</h2>
                <p class="muted small">{told.filter(Boolean).join(" · ")}</p>
              </div>
            )}
            {space.attacked &&
              space.powers.map((toll) => <Toll key={toll.power} {...{ report, space, toll }} />)}
          </section>
        );
      })}
    </>
  );
}

/** What the players must still do, such as landing planes. */
function OnTheMap({ report: { board } }: { report: Report }) {
  if (!board.outcome?.reminders.length) return null;
  return (
    <Notice title="On the map">
      <Lines lines={board.outcome.reminders} />
    </Notice>
  );
}

function Lines({ lines }: { lines: readonly string[] }) {
  return (
    <ul class="battle-lines small">
      {lines.map((line, index) => (
        <li key={index}>{line}</li>
      ))}
    </ul>
  );
}

function Toll({ report, space, toll }: { report: Report; space: Space; toll: Api<"SpaceToll"> }) {
  const table = useTable();
  const { site, board, history } = report;
  const flag = flagOf(site, toll.power);
  const whole = board.outcome?.powers.find(({ power }) => power === toll.power);
  const damaged = (space.stage === "sea" && whole?.damaged) || {};
  const seaEnds = history.findIndex(({ type }) => type === "stage-ended") + 1;
  const firedAshore = history.slice(seaEnds).some((each) => each.type === "fired" && each.role === toll.role);
  const atSea = space.stage === "sea";
  const showsDice =
    toll.power === powersOf(site, toll.role, space.stage)[0] &&
    (atSea || !site.engagement.sea || firedAshore);
  return (
    <Card
      title={flagName(table, flag)}
      power={flag}
      aside={whole?.priced && <Chip>{counted(toll.ipcs_lost, "IPC")} lost</Chip>}
    >
      <Fates toll={toll} />
      <UnitsLine caption="Still there" force={toll.remaining} />
      {total(toll.cargo_kept) > 0 && <UnitsLine caption="Still aboard" force={toll.cargo_kept} />}
      {total(damaged) > 0 && <UnitsLine caption="Damaged" force={damaged} />}
      {showsDice && (
        <LastDice
          battle={{ ...report, history: atSea ? history.slice(0, seaEnds) : history }}
          side={toll.role}
        />
      )}
    </Card>
  );
}
