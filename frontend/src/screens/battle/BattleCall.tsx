import { useEffect, useRef, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import type { Api } from "../../api/types";
import { useTable } from "../../table/useTable";
import { Button, Icon, IconButton } from "../../ui";
import { powersOf, ROLES, type Role, sideName, siteName } from "./sides";
import "./BattleCall.css";

/** When another phone begins a battle of this seat's: opens it for an idle defender, or else offers it. */
export function BattleCall() {
  const table = useTable();
  const { state, myPowers, href } = table;
  const { path, route } = useLocation();
  const seen = useRef(new Set(state.battles.map(({ site }) => site.id)));
  const [offered, setOffered] = useState<string>();
  const page = (id: string) => href(`/battle/${id}`);
  const plays = ({ site }: Api<"OpenBattle">, role: Role) =>
    powersOf(site, role).some((power) => myPowers.includes(power));

  useEffect(() => {
    const fresh = state.battles.filter(({ site }) => !seen.current.has(site.id));
    for (const { site } of fresh) seen.current.add(site.id);
    const mine = fresh.find((battle) => ROLES.some((role) => plays(battle, role)));
    if (!mine || (plays(mine, "attacker") && path.startsWith(href("/battle")))) return;
    const idle = path === href() && !document.querySelector("dialog[open]");
    if (idle && fresh.length === 1 && !plays(mine, "attacker")) route(page(mine.site.id));
    else setOffered(mine.site.id);
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(150);
  }, [state.battles]);

  const there = offered !== undefined && path === page(offered);
  useEffect(() => {
    if (there) setOffered(undefined);
  }, [there]);

  const site = state.battles.find((battle) => battle.site.id === offered)?.site;
  if (!site || there) return null;
  return (
    <aside class="battle-call" data-power={powersOf(site, "attacker")[0]} aria-label="A battle has begun">
      <Icon name="swords" />
      <p role="status">
        {sideName(table, site, "attacker")} attacks{" "}
        {site.territory || site.sea_zone ? siteName(table, site) : "at sea"}
      </p>
      <Button variant="primary" href={page(site.id)}>
        Join
      </Button>
      <IconButton icon="close" label="Not now" onClick={() => setOffered(undefined)} />
    </aside>
  );
}
