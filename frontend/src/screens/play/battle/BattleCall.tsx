import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import type { Api } from "../../../api/types";
import { type Table, useTable } from "../../../table/useTable";
import { Button, Icon, IconButton } from "../../../ui";
import { powersOf, ROLES, type Role, sideName, siteName, task } from "../../shared/battle/sides";
import { pausedBattle, useCombat } from "./useCombat";
import "../../shared/game/Consents.css";
import "./BattleCall.css";

function plays({ myPowers }: Table, { site }: Api<"BattleView">, role: Role): boolean {
  return powersOf(site, role).some((power) => myPowers.includes(power));
}

function buzz(): void {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(150);
}

/** Calls this seat to a battle of its own: one that another phone begins, or that bulk combat waits on. */
export function BattleCall() {
  const begun = useBegun();
  return usePaused() ?? begun;
}

/** Opens a new battle for an idle defender, or else offers it. */
function useBegun() {
  const table = useTable();
  const { state, href } = table;
  const { path, route } = useLocation();
  const seen = useRef(new Set(state.battles.map(({ site }) => site.id)));
  const [offered, setOffered] = useState<string>();
  const page = (id: string) => href(`/battle/${id}`);

  useEffect(() => {
    const fresh = state.battles.filter(({ site }) => !seen.current.has(site.id));
    for (const { site } of fresh) seen.current.add(site.id);
    const mine = fresh.find((battle) => ROLES.some((role) => plays(table, battle, role)));
    const attacks = mine && plays(table, mine, "attacker");
    if (!mine || path === href("/combat") || (attacks && path.startsWith(href("/battle")))) return;
    const idle = path === href() && !document.querySelector("dialog[open]");
    if (idle && fresh.length === 1 && !attacks) route(page(mine.site.id));
    else setOffered(mine.site.id);
    buzz();
  }, [state.battles]);

  const there = offered !== undefined && [page(offered), href("/combat")].includes(path);
  useEffect(() => {
    if (there) setOffered(undefined);
  }, [there]);

  const site = state.battles.find((battle) => battle.site.id === offered)?.site;
  if (!site || there) return null;
  return (
    <Call power={powersOf(site, "attacker")[0]} href={page(site.id)} onClose={() => setOffered(undefined)}>
      {sideName(table, site, "attacker")} attacks{" "}
      {site.territory || site.sea_zone ? siteName(table, site) : "at sea"}
    </Call>
  );
}

/** The job is asked after only while a battle that is not on this screen wants a choice from this seat. */
function usePaused() {
  const table = useTable();
  const { state, href } = table;
  const { path } = useLocation();
  const [dismissed, dismiss] = useState<string>();
  const asking = state.battles.filter((battle) => {
    const { prompt } = battle.board;
    const inSight = [href("/combat"), href(`/battle/${battle.site.id}`)].includes(path);
    return prompt && prompt.type !== "roll" && plays(table, battle, prompt.role) && !inSight;
  });
  const { data } = useCombat(asking.map(({ prompt_id }) => prompt_id).join(), asking.length > 0);
  const paused = pausedBattle(state, data?.job);
  const battle = asking.find((open) => open === paused && open.prompt_id !== dismissed);
  useEffect(() => battle && buzz(), [battle?.prompt_id]);

  const prompt = battle?.board.prompt;
  if (!prompt) return null;
  const { site, board, prompt_id } = battle;
  return (
    <Call power={powersOf(site, prompt.role)[0]} href={href("/combat")} onClose={() => dismiss(prompt_id)}>
      {siteName(table, site)}: {sideName(table, site, prompt.role, board.stage)} to {task(prompt)}
    </Call>
  );
}

interface CallProps {
  power?: string;
  href: string;
  onClose: () => void;
  children: ComponentChildren;
}

function Call({ power, href, onClose, children }: CallProps) {
  return (
    <aside class="battle-call callout beside" data-power={power} aria-label="A battle calls">
      <Icon name="swords" />
      <p role="status">{children}</p>
      <Button variant="primary" href={href}>
        Join
      </Button>
      <IconButton icon="close" label="Not now" onClick={onClose} />
    </aside>
  );
}
