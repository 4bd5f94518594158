import { useRef } from "preact/hooks";
import { answer, Refused } from "../../api/client";
import type { Api } from "../../api/types";
import { useFetched } from "../../api/useFetched";
import { type Done, type Order, useCampaign } from "./useCampaign";

const PAUSE_MS = 200;

export interface Preview {
  done?: Done;
  refusal?: Api<"Problem">;
  /** Which real dice are still to be typed in. */
  moreDice?: string;
}

/** What an order would do, asked again after each change to it or to the game. Null asks nothing. */
export function usePreview(order: Order | null) {
  const { api, connection, game } = useCampaign();
  const asked = JSON.stringify(order);
  const latest = useRef(asked);
  latest.current = asked;

  async function ask(changes: object = {}): Promise<Preview> {
    const body = { ...order, ...changes, preview: true } as Order;
    try {
      return { done: await answer(api.POST("/api/v1/games/{id}/actions/", { ...connection.path, body })) };
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      if (error.problem.code !== "more-dice") return { refusal: error.problem };
      return { ...(await ask({ rolls: undefined })), moreDice: error.problem.detail };
    }
  }
  return useFetched(async (): Promise<Preview> => {
    if (!order || !connection.online.peek()) return {};
    await new Promise((resolve) => window.setTimeout(resolve, PAUSE_MS));
    return latest.current === asked ? ask() : {};
  }, [asked, game.version, connection.online.value]);
}
