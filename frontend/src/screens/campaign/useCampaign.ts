import { createContext } from "preact";
import type { Api } from "../../api/types";
import type { FormDraft } from "../../drafts";
import { act } from "../../table/act";
import type { Connection } from "../../table/Connection";
import { capitalized } from "../../table/names";
import type { AWorldAtWar } from "../../table/shapes";
import type { Draft, Unsent } from "../../table/unsent";
import { placeAt, useOpen } from "../../table/useAnyTable";
import { useDraftEntryAt } from "../../table/useGameDraft";
import { dateOfRound, FACTIONS, PARTS, phaseName } from "../shared/campaignWords";

export type Order = Api<"CampaignAction">;
export type Done = Api<"CampaignActionAnswer">;

/** A game of A World at War as this phone shows it. */
export function campaignOf(connection: Connection<AWorldAtWar>, game: Api<"CampaignAnswer">) {
  const { state } = game;
  const place = placeAt(connection, game);
  const names = Object.fromEntries(state.powers.map(({ id, name }) => [id, name]));
  const factions = state.powers.flatMap(({ id, faction }) =>
    faction && (game.ending || place.myPowers.includes(id)) ? faction : [],
  );
  /** A phone may have changed seats since it made an entry. */
  const mayRead = ({ action, draft }: Unsent) =>
    !draft?.form.secret || factions.some((faction) => "faction" in action && action.faction === faction);
  const describe = (entry: Unsent<AWorldAtWar>): string => {
    const { action: order, draft, power } = entry;
    if (!mayRead(entry))
      return `A secret entry${"faction" in order ? `: ${FACTIONS[order.faction ?? ""]}` : ""}`;
    if (draft) return [draft.form.title, draft.subject].filter(Boolean).join(" · ");
    if (order.type === "go_to_phase") return `Next phase: ${phaseName(order.phase)}`;
    return order.type === "next_turn"
      ? `${PARTS[power]}: ready`
      : capitalized(order.type.replaceAll("_", " "));
  };
  return {
    ...place,
    state,
    api: connection.api,
    strict: true,
    /** Stands for what this phone may see. */
    viewer: `factions:${[...new Set(factions)].join()}`,
    mayRead,
    describe,
    powerName: (id: string) => names[id] ?? PARTS[id] ?? id,
    roundName: (round: number) => dateOfRound(state.options.date ?? state.now.date, round),
    act: (action: Order, draft?: Draft) => act(connection, action, game, draft),
  };
}

export type Campaign = ReturnType<typeof campaignOf>;

export const CampaignContext = createContext<Campaign | null>(null);

export const useCampaign = () => useOpen(CampaignContext);

/** `enter` gives the service's answer, "waiting" if none came or consent is asked for, or null for a refusal, which it explains. */
export function useOrder(kept?: FormDraft) {
  const entry = useDraftEntryAt<AWorldAtWar>(useCampaign(), kept);
  const enter = async (order: Order, draft?: Draft) => {
    const delivery = await entry.enter(order, draft);
    return delivery?.status === "done" ? delivery.answer : delivery && "waiting";
  };
  return { enter, busy: entry.busy };
}

/** What the entries that wait on this phone mean for the next one. */
export function useWaiting() {
  const { connection, state } = useCampaign();
  const entries = connection.outbox.waiting.value;
  const orders = entries.map(({ action }) => action).filter(({ turn_id }) => turn_id === state.turn_id);
  const reached = state.later_phases.findLastIndex((phase) =>
    orders.some((order) => order.type === "go_to_phase" && order.phase === phase),
  );
  return {
    /** The next turn's forms are not known yet, and this turn's would come too late. */
    turnEnded: orders.some(({ type }) => type === "next_turn"),
    phase: state.later_phases[reached] ?? state.now.phase,
    laterPhases: state.later_phases.slice(reached + 1),
    countOf: (form: Api<"Form">) => entries.filter(({ draft }) => draft?.form.id === form.id).length,
  };
}
