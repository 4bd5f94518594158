import { answer, Unreachable } from "../api/client";
import type { Action, Api } from "../api/types";
import { toast } from "../ui";
import { askConsent } from "./askConsent";
import type { Connection } from "./Connection";
import type { Delivery, Seen } from "./Outbox";
import { explainRefusal } from "./RefusalSheet";
import { type Draft, mayWait, objection } from "./unsent";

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

/** `asked` means that it has gone to the table as a request for consent, so its form is done with. */
export type Acted = Delivery | { status: "asked" };

/** Enters an action. A refusal is explained here, with the offer of an override. */
export async function act(connection: Connection, action: Action, seen: Seen, draft?: Draft): Promise<Acted> {
  const { outbox } = connection;
  const turnId = seen.state.turn_id;
  if (outbox.paused.peek()) {
    connection.reviewing.value = true;
    return { status: "refused", problem: objection("paused", "An earlier entry needs a decision first.") };
  }
  const first = outbox.waiting.peek().length === 0;
  const delivery = await outbox.add(guarded(action, turnId), seen, draft);
  if (delivery.status === "waiting" && outbox.waiting.peek().length > 0) {
    if (!mayWait(action, seen.state, draft))
      toast("No answer came. This phone will find out whether it arrived.");
    else if (first) toast("Kept on this phone until Referee is back in reach.");
  }
  if (delivery.status !== "refused") return delivery;
  if (delivery.problem.status === 409) {
    toast(delivery.problem.detail);
    return delivery;
  }
  if (delivery.problem.code === "needs-consent") {
    return (await askConsent(connection, guarded(action, turnId))) ? { status: "asked" } : delivery;
  }
  const override = await explainRefusal(delivery.problem);
  return override ? act(connection, { ...action, override }, seen, draft) : delivery;
}

/** What an action would do. Throws `Refused`, or `Unreachable` while the service lacks earlier entries. */
export async function preview(
  connection: Connection,
  action: Action,
  turnId: string,
): Promise<Api<"ActionAnswer">> {
  // Paused entries are left out of what the phone shows, so the service has all that the player sees.
  const { waiting, paused } = connection.outbox;
  if (waiting.peek().length > 0 && !paused.peek()) throw new Unreachable();
  const body = { ...guarded(action, turnId), preview: true };
  return answer(connection.api.POST("/api/v1/games/{id}/actions/", { ...connection.path, body }));
}
