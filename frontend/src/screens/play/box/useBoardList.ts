import { useLocation } from "preact-iso";
import { useTable } from "../../../table/useTable";
import { asItBegan, asItStands } from "./lists";

/** One of a screen's choices of what to show, kept in its address. */
export function useShown(name: string, usual: string): [string, (value: string) => void] {
  const { path, query, route } = useLocation();
  return [
    query[name] ?? usual,
    (value) => route(`${path}?${new URLSearchParams({ ...query, [name]: value })}`, true),
  ];
}

/** The set-up through the first round, and after it, or once there is a census, the board as it stands. */
export function useBoardList() {
  const table = useTable();
  const { round, options, census, turn_id } = table.state;
  const early = !census.taken && round === (options.position?.round ?? 1);
  const [which, choose] = useShown("list", early ? "start" : "now");
  const list = which === "start" ? asItBegan(table) : asItStands(table);
  return { list, which, choose, hasChoice: census.taken !== null || turn_id !== "t0" };
}
