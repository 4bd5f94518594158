import { useTable } from "../../table/useTable";
import { Card, Chip, Roundel, Row } from "../../ui";
import { powersOf, sideName, siteName, task } from "./sides";

/** The battles on the battle board, and who is to answer in each. */
export function OpenBattles() {
  const table = useTable();
  if (table.state.battles.length === 0) return null;
  return (
    <Card title="On the battle board">
      {table.state.battles.map(({ site, board: { prompt, stage } }) => {
        const asked = prompt ? powersOf(site, prompt.role, stage) : [];
        const mine = table.canAct && asked.some((power) => table.myPowers.includes(power));
        return (
          <Row
            key={site.id}
            href={table.href(`/battle/${site.id}`)}
            power={asked[0]}
            art={asked[0] && <Roundel power={asked[0]} />}
            title={siteName(table, site)}
            detail={prompt && `${sideName(table, site, prompt.role, stage)} to ${task(prompt)}`}
            value={mine ? <Chip tone="accent">You</Chip> : undefined}
          />
        );
      })}
    </Card>
  );
}
