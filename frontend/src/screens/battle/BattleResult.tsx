import type { ComponentChildren } from "preact";
import type { Api, Force } from "../../api/types";
import { counted } from "../../table/names";
import { useTable } from "../../table/useTable";
import { Card, Chip, ForceLine, Icon, Notice, Roundel } from "../../ui";
import { LastDice } from "./BattleSides";
import { resultInWords, verdict } from "./results";
import { flagName, flagOf, powersOf, sizeOf } from "./sides";
import "./BattleResult.css";

/** Who won, what it changed, and what it cost each power. */
export function BattleResult({ report }: { report: Api<"BattleReport"> }) {
  const names = useTable();
  const { site, board, aftermath } = report;
  const { outcome } = board;
  const { text, power } = verdict(names, report);
  const details = outcome && [
    outcome.sea_result &&
      `At sea: ${resultInWords(names, site, { stage: "sea", result: outcome.sea_result, captured: false })}`,
    outcome.retreated && outcome.result !== "retreated" && "Part of the attack retreated",
    outcome.rounds ? counted(outcome.rounds, "round") : "No round was fought",
  ];
  return (
    <>
      <div class="battle-verdict" data-power={power}>
        {power ? <Roundel power={power} size={48} /> : <Icon name="swords" size={40} />}
        <div>
          <h2>{text}</h2>
          {details?.map(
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
      {outcome && outcome.reminders.length > 0 && (
        <Notice title="On the map">
          <Lines lines={outcome.reminders} />
        </Notice>
      )}
      {outcome?.powers.map((toll) => (
        <Toll key={toll.power} toll={{ ...toll, power: flagOf(site, toll.power) }}>
          {toll.power === powersOf(site, toll.role)[0] && <LastDice battle={report} side={toll.role} />}
        </Toll>
      ))}
    </>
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

function Toll({ toll, children }: { toll: Api<"PowerToll">; children: ComponentChildren }) {
  const table = useTable();
  const line = (caption: string, force: Force) => (
    <fieldset class="battle-zone" aria-label={caption}>
      <span class="muted small">{caption}</span>
      <ForceLine counts={force} units={table.edition.units} empty="None" size={26} />
    </fieldset>
  );
  return (
    <Card
      title={flagName(table, toll.power)}
      power={toll.power}
      aside={toll.priced && <Chip>{counted(toll.ipcs_lost, "IPC")} lost</Chip>}
    >
      {line("Survivors", toll.survivors)}
      {sizeOf(toll.damaged) > 0 && line("Of those, damaged", toll.damaged)}
      {line("Losses", toll.losses)}
      {sizeOf(toll.cargo_lost) > 0 && line("Of those, cargo", toll.cargo_lost)}
      {children}
    </Card>
  );
}
