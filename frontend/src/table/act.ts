import { answer } from "../api/client";
import type { Action, Api } from "../api/types";
import { askConsent } from "../screens/dice/askConsent";
import { toast } from "../ui";
import type { Connection } from "./Connection";
import type { Delivery } from "./Outbox";
import { explainRefusal } from "./RefusalSheet";

/** Actions that mean the same whoever's turn it is. */
const ANY_TURN = new Set<Action["type"]>([
  "adjust",
  "adjust_territory",
  "change_options",
  "correct",
  "undo",
  "finish",
  "reopen",
]);

/** Ties an action to the turn the player was looking at, so that it can never land in another. */
function guarded(action: Action, turnId: string): Action {
  return ANY_TURN.has(action.type) ? action : { turn_id: turnId, ...action };
}

/** Enters an action. A refusal is explained here, with the offer of an override. */
export async function act(connection: Connection, action: Action, turnId: string): Promise<Delivery> {
  const delivery = await connection.outbox.add(guarded(action, turnId));
  if (delivery.status === "waiting")
    toast("Kept on this phone. It will be sent when Referee is back in reach.");
  if (delivery.status !== "refused") return delivery;
  if (delivery.problem.status === 409) {
    toast(delivery.problem.detail);
    return delivery;
  }
  if (delivery.problem.code === "needs-consent") {
    await askConsent(connection, guarded(action, turnId));
    return delivery;
  }
  const override = await explainRefusal(delivery.problem);
  return override ? act(connection, { ...action, override }, turnId) : delivery;
}

/** What an action would do. Throws `Refused` or `Unreachable`. */
export function preview(
  connection: Connection,
  action: Action,
  turnId: string,
): Promise<Api<"ActionAnswer">> {
  const body = { ...guarded(action, turnId), preview: true };
  return answer(connection.api.POST("/api/v1/games/{id}/actions/", { ...connection.path, body }));
}
