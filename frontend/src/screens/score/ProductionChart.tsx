import { capitalized } from "../../table/names";
import { useTable } from "../../table/useTable";
import { Card, Roundel } from "../../ui";

/** The national production chart, with each power's treasury and how many territories it holds. */
export function ProductionChart() {
  const { state, powers, powerName, href } = useTable();
  const most = Math.max(1, ...Object.values(state.powers).map(({ production }) => production));
  const lands = (power: string) =>
    Object.values(state.territories).filter((here) => here.controller === power).length;
  return (
    <Card title="National production">
      <table class="production">
        <thead>
          <tr>
            <th scope="col">Power</th>
            <th scope="col">Income</th>
            <th scope="col">Treasury</th>
            <th scope="col">Lands</th>
          </tr>
        </thead>
        {Object.entries(state.sides).map(([side, { production }]) => {
          const members = Object.entries(state.powers).filter(([id]) => powers.get(id)?.side === side);
          return (
            <tbody key={side}>
              {members.map(([id, power]) => (
                <tr key={id} data-power={id}>
                  <th scope="row">
                    <a href={href(`/score/${id}`)}>
                      <Roundel power={id} size={28} />
                      <span>
                        {powerName(id)}
                        {power.capital_lost && <small class="muted">Capital lost</small>}
                        <span
                          class="production-bar"
                          style={{ width: `${(100 * power.production) / most}%` }}
                        />
                      </span>
                    </a>
                  </th>
                  <td>{power.has_treasury ? power.production : "–"}</td>
                  <td>{power.has_treasury ? power.ipcs : "–"}</td>
                  <td class="muted">{lands(id)}</td>
                </tr>
              ))}
              <tr class="side-total">
                <th scope="row">{capitalized(side)}</th>
                <td>{production}</td>
                <td>{members.reduce((sum, [, { ipcs }]) => sum + ipcs, 0)}</td>
                <td>{members.reduce((sum, [id]) => sum + lands(id), 0)}</td>
              </tr>
            </tbody>
          );
        })}
      </table>
    </Card>
  );
}
