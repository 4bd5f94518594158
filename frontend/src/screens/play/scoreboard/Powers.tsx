import { Fragment } from "preact";
import { useTable } from "../../../table/useTable";
import { Roundel } from "../../../ui";
import { IncomeHead } from "../score/IncomeHead";
import { SideTotal } from "../score/SideTotal";
import { membersOf, remarksOn, shareOfTopProduction } from "../score/standings";
import "./Powers.css";

/** So many of a power's technologies are named, newest first. */
const NAMED = 3;
/** With more powers than this, the type shrinks. */
const ROWS = 7;

/** The production chart, with each power's treasury and technologies, side by side. */
export function Powers() {
  const table = useTable();
  const { state } = table;
  return (
    <section class="panel powers">
      <table
        style={{ fontSize: `${Math.min(1, ROWS / Object.keys(state.powers).length)}em` }}
        aria-label="Income and treasuries"
      >
        <IncomeHead />
        {Object.keys(state.sides).map((side) => (
          <Fragment key={side}>
            <tbody>
              <SideTotal side={side} />
            </tbody>
            {membersOf(table, side).map((id) => (
              <PowerRows key={id} id={id} />
            ))}
          </Fragment>
        ))}
      </table>
    </section>
  );
}

function PowerRows({ id }: { id: string }) {
  const table = useTable();
  const { state, game, technologies, powerName } = table;
  const power = state.powers[id];
  if (!power) return null;
  const developed = power.technologies.map((tech) => technologies.get(tech)?.name ?? tech).reverse();
  const more = developed.length > NAMED ? [`${developed.length - NAMED} more`] : [];
  const notes = [...remarksOn(table, id), ...developed.slice(0, NAMED), ...more].join(" · ");
  return (
    <tbody data-power={id} data-acting={(!game.ending && state.this_turn.acting.includes(id)) || undefined}>
      <tr>
        <th scope="row">
          <div class="powers-name beside">
            <Roundel power={id} />
            <div>
              <b>{powerName(id)}</b>
              {power.has_treasury && (
                <span class="powers-bar" style={{ width: shareOfTopProduction(table, id) }} />
              )}
            </div>
          </div>
        </th>
        {power.has_treasury ? (
          <>
            <td>{power.production}</td>
            <td>{power.ipcs}</td>
          </>
        ) : (
          <td class="powers-aside" colSpan={2}>
            {notes}
          </td>
        )}
      </tr>
      {power.has_treasury && notes && (
        <tr>
          <td class="powers-notes" colSpan={3}>
            {notes}
          </td>
        </tr>
      )}
    </tbody>
  );
}
