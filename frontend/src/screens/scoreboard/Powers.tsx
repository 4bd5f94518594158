import { capitalized, counted } from "../../table/names";
import { useTable } from "../../table/useTable";
import { Roundel } from "../../ui";
import { sum } from "../battle/sides";
import { membersOf } from "../score/standings";
import "./Powers.css";

/** The production chart, with each power's treasury and technologies, side by side. */
export function Powers() {
  const table = useTable();
  const { state } = table;
  return (
    <section class="panel powers">
      <table aria-label="Production and treasuries">
        <thead>
          <tr>
            <th scope="col">
              <span class="visually-hidden">Power</span>
            </th>
            <th scope="col">Income</th>
            <th scope="col">Treasury</th>
          </tr>
        </thead>
        {Object.entries(state.sides).map(([side, { production }]) => {
          const members = membersOf(table, side);
          return (
            <tbody key={side}>
              <tr class="powers-side">
                <th scope="row">{capitalized(side)}</th>
                <td>{production}</td>
                <td>{sum(members.map((id) => state.powers[id]?.ipcs ?? 0))}</td>
              </tr>
              {members.map((id) => (
                <PowerRow key={id} id={id} />
              ))}
            </tbody>
          );
        })}
      </table>
    </section>
  );
}

function PowerRow({ id }: { id: string }) {
  const { state, game, technologies, powerName } = useTable();
  const power = state.powers[id];
  if (!power) return null;
  const most = Math.max(1, ...Object.values(state.powers).map(({ production }) => production));
  const lands = Object.values(state.territories).filter(({ controller }) => controller === id).length;
  const notes = [
    power.capital_lost && "Capital lost",
    !power.has_treasury && counted(lands, "territory", "territories"),
    ...power.technologies.map((tech) => technologies.get(tech)?.name ?? tech),
  ].filter(Boolean);
  return (
    <tr data-power={id} aria-current={(!game.ending && state.this_turn.acting.includes(id)) || undefined}>
      <th scope="row">
        <div class="powers-name">
          <Roundel power={id} />
          <div>
            <b>{powerName(id)}</b>
            {power.has_treasury && (
              <span class="powers-bar" style={{ width: `${(100 * power.production) / most}%` }} />
            )}
            {notes.length > 0 && <small>{notes.join(" · ")}</small>}
          </div>
        </div>
      </th>
      <td>{power.has_treasury && power.production}</td>
      <td>{power.has_treasury && power.ipcs}</td>
    </tr>
  );
}
