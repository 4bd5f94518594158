import { capitalized } from "../../../table/names";
import { useTable } from "../../../table/useTable";
import { membersOf } from "./standings";

/** A side's row of the production chart. */
export function SideTotal({ side }: { side: string }) {
  const table = useTable();
  const { sides, powers } = table.state;
  return (
    <tr class="side-total">
      <th scope="row">{capitalized(side)}</th>
      <td>{sides[side]?.production}</td>
      <td>{membersOf(table, side).reduce((total, id) => total + (powers[id]?.ipcs ?? 0), 0)}</td>
    </tr>
  );
}
