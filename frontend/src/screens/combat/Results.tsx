import type { Api } from "../../api/types";
import { counted } from "../../table/names";
import { useTable } from "../../table/useTable";
import { Card, ForceLine, Icon, Roundel, Row } from "../../ui";
import { verdict } from "../battle/results";
import { siteName } from "../battle/sides";
import { RolledDice } from "../game/Told";

/** What this turn's raids and battles came to: all that the players need to clear the board. */
export function Results({ combat: { raids, battles } }: { combat: Api<"TurnCombat"> }) {
  return (
    <>
      {raids.map((raid) => (
        <Raid key={raid.entry} raid={raid} />
      ))}
      {battles.map((report) => !report.abandoned && <Battle key={report.site.id} report={report} />)}
    </>
  );
}

function Raid({ raid: { territory, lines, rolls } }: { raid: Api<"RaidReport"> }) {
  const { placeName, state } = useTable();
  const lost = rolls.find((roll) => roll.type === "aa_fired")?.volley.hits;
  return (
    <Card title={`Raid on ${placeName(territory)}`} power={state.turn}>
      <Row
        art={<Icon name="factory" size={32} />}
        title={lines.at(-1)}
        detail={lost ? `${counted(lost, "bomber")} shot down` : "No bomber was lost"}
      />
      <RolledDice events={rolls} size={26} />
    </Card>
  );
}

function Battle({ report }: { report: Api<"BattleReport"> }) {
  const table = useTable();
  const { text, power } = verdict(table, report);
  const { site, board, aftermath = [] } = report;
  return (
    <Card title={siteName(table, site)} power={power}>
      <Row
        href={table.href(`/battle/${site.id}?from=combat`)}
        art={power ? <Roundel power={power} /> : <Icon name="swords" size={32} />}
        title={text}
        detail={
          board.outcome?.rounds ? `Replay ${counted(board.outcome.rounds, "round")}` : "No round was fought"
        }
      />
      {board.outcome?.powers.map(({ power: loser, losses }) => {
        const caption = `${table.powerName(loser)} loses`;
        return (
          <fieldset key={loser} class="battle-zone" data-power={loser} aria-label={caption}>
            <span class="muted small">{caption}</span>
            <ForceLine counts={losses} units={table.edition.units} empty="Nothing" size={24} />
          </fieldset>
        );
      })}
      {[...aftermath.slice(1), ...(board.outcome?.reminders ?? [])].map((line) => (
        <p key={line} class="combat-note muted small">
          {line}
        </p>
      ))}
    </Card>
  );
}
