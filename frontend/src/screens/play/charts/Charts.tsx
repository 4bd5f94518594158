import { useTable } from "../../../table/useTable";
import { Screen } from "../../../ui";
import { RoundCharts } from "./RoundCharts";

export function Charts() {
  const { href } = useTable();
  return (
    <Screen title="Charts" subtitle="As each round ended" back={href("/score")}>
      <RoundCharts />
    </Screen>
  );
}
