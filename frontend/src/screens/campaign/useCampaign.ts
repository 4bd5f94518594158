import type { Action, Api } from "../../api/types";
import type { FormDraft } from "../../drafts";
import { act } from "../../table/act";
import type { Connection } from "../../table/Connection";
import { capitalized } from "../../table/names";
import type { CampaignClient } from "../../table/shapes";
import type { Draft, Unsent } from "../../table/unsent";
import { useDraftEntry } from "../../table/useGameDraft";
import { placeAt, useAnyTable } from "../../table/useTable";
import { dateOfRound, FACTIONS, PARTS, phaseName } from "../shared/campaignWords";

export type Order = Api<"CampaignAction">;
export type Done = Api<"CampaignActionAnswer">;

/** The connection and its outbox carry either game's shapes unread, but are typed for Axis & Allies. */
export function campaignOf(connection: Connection, served: Api<"GameAnswer">) {
  const game = served as unknown as Api<"CampaignAnswer">;
  const { state } = game;
  const place = placeAt(connection, game);
  const names = Object.fromEntries(state.powers.map(({ id, name }) => [id, name]));
  const factions = state.powers.flatMap(({ id, faction }) =>
    faction && (game.ending || place.myPowers.includes(id)) ? faction : [],
  );
  /** A phone may have changed seats since it made an entry. */
  const mayRead = ({ action, draft }: Unsent) =>
    !draft?.form.secret || factions.some((faction) => "faction" in action && action.faction === faction);
  const describe = (entry: Unsent): string => {
    const { draft, power } = entry;
    const order = entry.action as Order;
    if (!mayRead(entry))
      return `A secret entry${"faction" in order ? `: ${FACTIONS[order.faction ?? ""]}` : ""}`;
    if (draft) return [draft.form.title, draft.subject].filter(Boolean).join(" · ");
    if (order.type === "go_to_phase") return `Next phase: ${phaseName(order.phase)}`;
    return order.type === "next_turn" ? `${PARTS[power]}: ended` : capitalized(order.type);
  };
  return {
    ...place,
    game,
    state,
    api: connection.api as unknown as CampaignClient,
    strict: true,
    /** Stands for what this phone may see. */
    viewer: `factions:${[...new Set(factions)].join()}`,
    mayRead,
    describe,
    powerName: (id: string) => names[id] ?? PARTS[id] ?? id,
    roundName: (round: number) => dateOfRound(state.options.date ?? state.now.date, round),
    act: (action: Action, draft?: Draft) => act(connection, action, served, draft),
  };
}

export type Campaign = ReturnType<typeof campaignOf>;

export const useCampaign = () => useAnyTable() as Campaign;

/** `enter` gives the service's answer, "waiting" if none came or consent is asked for, or null for a refusal, which it explains. */
export function useOrder(kept?: FormDraft) {
  const entry = useDraftEntry(kept);
  const enter = async (order: Order, draft?: Draft) => {
    const delivery = await entry.enter(order as Action, draft);
    return delivery?.status === "done" ? (delivery.answer as unknown as Done) : delivery && "waiting";
  };
  return { enter, busy: entry.busy };
}

/** What the entries that wait on this phone mean for the next one. */
export function useWaiting() {
  const { connection, state } = useCampaign();
  const entries = connection.outbox.waiting.value;
  const orders = entries
    .map(({ action }) => action as Order)
    .filter(({ turn_id }) => turn_id === state.turn_id);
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
