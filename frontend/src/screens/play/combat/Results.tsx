import type { Api } from "../../../api/types";
import { counted } from "../../../table/names";
import { useTable } from "../../../table/useTable";
import { Card, Icon, Roundel, Row } from "../../../ui";
import { flagName, flagOf } from "../../shared/battle/sides";
import { RolledDice } from "../../shared/game/Told";
import { OnTheMap } from "../battle/BattleResult";
import { Fates } from "../battle/Fates";
import { roundsInWords, spaceName, verdictIn } from "../battle/results";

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

/** A card for each space: an assault's losses at sea are taken from the zone, not from the territory. */
function Battle({ report }: { report: Api<"BattleReport"> }) {
  const table = useTable();
  const { site, aftermath = [], spaces = [] } = report;
  return (
    <>
      {spaces.map((space) => {
        const { text, power } = verdictIn(table, site, space);
        return (
          <Card key={space.stage} title={spaceName(table, site, space.stage)} power={power}>
            <Row
              href={table.href(`/battle/${site.id}?from=combat`)}
              art={power ? <Roundel power={power} /> : <Icon name="swords" size={32} />}
              title={text}
              detail={`${space.rounds ? "Replay " : ""}${roundsInWords(space)}`}
            />
            {space.attacked &&
              space.powers.map((toll) => {
                const flag = flagOf(site, toll.power);
                return <Fates key={toll.power} toll={toll} owner={{ flag, name: flagName(table, flag) }} />;
              })}
            {space.captured &&
              aftermath.slice(1).map((line) => (
                <p key={line} class="combat-note muted small">
                  {line}
                </p>
              ))}
          </Card>
        );
      })}
      <OnTheMap report={report} />
    </>
  );
}
