import { useTable } from "../../../table/useTable";
import { Card, Row } from "../../../ui";
import { defendsApart } from "./useDefences";

/** Lets a player who is under attack count their defenders without being asked. */
export function DefendingRow() {
  const table = useTable();
  if (!defendsApart(table) || table.state.phase !== "combat") return null;
  const detail = `They appear on the phone of ${table.powerName(table.state.turn)}`;
  return (
    <Card>
      <Row icon="people" title="Count your defenders" detail={detail} href={table.href("/defend")} />
    </Card>
  );
}
