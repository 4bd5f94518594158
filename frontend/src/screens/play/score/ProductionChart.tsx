import { useTable } from "../../../table/useTable";
import { Card, Roundel } from "../../../ui";
import { IncomeHead } from "./IncomeHead";
import { SideTotal } from "./SideTotal";
import { membersOf, remarksOn, shareOfTopProduction } from "./standings";
import "./score.css";

/** The national production chart, with each power's treasury. */
export function ProductionChart() {
  const table = useTable();
  return (
    <Card title="National income">
      <table class="production">
        <IncomeHead />
        {Object.keys(table.state.sides).map((side) => (
          <tbody key={side}>
            <SideTotal side={side} />
            {membersOf(table, side).map((id) => (
              <PowerRow key={id} id={id} />
            ))}
          </tbody>
        ))}
      </table>
    </Card>
  );
}

function PowerRow({ id }: { id: string }) {
  const table = useTable();
  const power = table.state.powers[id];
  const remarks = remarksOn(table, id).join(" · ");
  if (!power) return null;
  return (
    <tr data-power={id}>
      <th scope="row">
        <a class="beside" href={table.href(`/score/${id}`)}>
          <Roundel power={id} size={28} />
          <span>
            {table.powerName(id)}
            {power.has_treasury && (
              <span class="production-bar" style={{ width: shareOfTopProduction(table, id) }} />
            )}
            {remarks && <small class="muted">{remarks}</small>}
          </span>
        </a>
      </th>
      <td>{power.has_treasury ? power.production : "–"}</td>
      <td>{power.has_treasury ? power.ipcs : "–"}</td>
    </tr>
  );
}
