import type { Action, Api } from "../../api/types";
import { act } from "../../table/act";
import type { Connection } from "../../table/Connection";
import { capitalized } from "../../table/names";
import type { CampaignClient } from "../../table/shapes";
import type { Unsent } from "../../table/unsent";
import { placeAt, useAnyTable, useEntry } from "../../table/useTable";
import { PARTS } from "./words";

export type Order = Api<"CampaignAction">;
export type Done = Api<"CampaignActionAnswer">;

/** The connection and its outbox carry either game's shapes unread, but are typed for Axis & Allies. */
export function campaignOf(connection: Connection, served: Api<"GameAnswer">) {
  const game = served as unknown as Api<"CampaignAnswer">;
  const names = Object.fromEntries(game.state.powers.map(({ id, name }) => [id, name]));
  return {
    ...placeAt(connection, game),
    game,
    state: game.state,
    api: connection.api as unknown as CampaignClient,
    strict: true,
    powerName: (id: string) => names[id] ?? PARTS[id] ?? id,
    describe: ({ action }: Unsent) => capitalized(action.type.replaceAll("_", " ")),
    act: (action: Action) => act(connection, action, served),
  };
}

export type Campaign = ReturnType<typeof campaignOf>;

export const useCampaign = () => useAnyTable() as Campaign;

/** `enter` gives the service's answer, "waiting" if none came, or null for a refusal, which it explains. */
export function useOrder() {
  const entry = useEntry();
  const enter = async (order: Order) => {
    const delivery = await entry.enter(order as Action);
    return delivery?.status === "done" ? (delivery.answer as unknown as Done) : delivery && "waiting";
  };
  return { enter, busy: entry.busy };
}
