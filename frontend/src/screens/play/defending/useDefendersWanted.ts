import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { useTable } from "../../../table/useTable";
import { defendsApart, useDefences } from "./useDefences";

/** The attacker's request that this phone has yet to look at. An idle phone goes straight to it. */
export function useDefendersWanted(onCall: () => void) {
  const table = useTable();
  const { state, href, powerName, placeName } = table;
  const { path, route } = useLocation();
  const [met, setMet] = useState<string[]>([]);
  const { spaces } = useDefences(defendsApart(table));
  const asked = spaces.filter(({ asked_by }) => asked_by).map(({ space }) => space);
  const wanted = spaces.find(({ space, asked_by }) => asked_by && !met.includes(space));
  const meet = () => setMet(asked);
  // A request that was withdrawn or answered may be made again.
  useEffect(
    () => setMet((before) => before.filter((space) => asked.includes(space))),
    [asked.join(), state.turn_id],
  );

  const there = path === href("/defend");
  const page = href(`/defend?space=${wanted?.space}`);
  useEffect(() => {
    if (!wanted) return;
    if (there) return meet();
    onCall();
    if (path === href() && !document.querySelector("dialog[open]")) route(page);
  }, [wanted?.space, there]);

  if (!wanted?.asked_by || there) return null;
  const text = `${powerName(wanted.asked_by)} asks who defends ${placeName(wanted.space)}`;
  return { power: wanted.asked_by, href: page, action: "Count", onClose: meet, children: text };
}
