import { useRef } from "preact/hooks";
import { Refused } from "../../api/client";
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
  const { connection, game } = useCampaign();
  const asked = JSON.stringify(order);
  const latest = useRef(asked);
  latest.current = asked;

  async function ask(order: Order): Promise<Preview> {
    try {
      return { done: await connection.courier.preview(order) };
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      if (error.problem.remedy !== "more-dice") return { refusal: error.problem };
      return {
        ...(await ask(Object.assign({}, order, { rolls: undefined }))),
        moreDice: error.problem.detail,
      };
    }
  }
  return useFetched(async (): Promise<Preview> => {
    if (!order || !connection.online.peek()) return {};
    await new Promise((resolve) => window.setTimeout(resolve, PAUSE_MS));
    return latest.current === asked ? ask(order) : {};
  }, [asked, game.version, connection.online.value]);
}
