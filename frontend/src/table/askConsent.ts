import { answer, messageOf, Refused } from "../api/client";
import type { Action, Api } from "../api/types";
import { confirm } from "../ui";
import type { Connection } from "./Connection";
import { newKey } from "./Outbox";
import { explainRefusal } from "./RefusalSheet";
import { CAMPAIGN } from "./shapes";

/** Offers to ask the other side for an action that was refused with `needs-consent`. Says whether it did. */
export async function askConsent(connection: Connection, action: Action): Promise<boolean> {
  const ends = action.type === "finish" || action.type === "reopen";
  const body =
    ends && connection.game.peek()?.scenario === CAMPAIGN
      ? "This bears on every faction's secrets, so it is entered only when every player agrees."
      : "With strict seats, this is entered only when the other side or a referee agrees.";
  const wanted = await confirm({ title: "Ask for consent?", body, action: "Ask" });
  return wanted && propose(connection, action, newKey());
}

export type Write = () => Parameters<typeof answer>[0];

/** Changes the clock or deletes something. Where that takes consent, offers to ask the table for it. */
export async function changeOrAsk(
  connection: Connection,
  change: Api<"TableChange">,
  write: Write,
): Promise<"done" | "asked" | "dropped"> {
  try {
    await answer(write());
    return "done";
  } catch (error) {
    if (!(error instanceof Refused && error.problem.code === "needs-consent")) throw error;
    if (!(await confirm({ title: "Ask for consent?", body: error.message, action: "Ask" }))) return "dropped";
    await answer(
      connection.api.POST("/api/v1/games/{id}/table-proposals/", { ...connection.path, body: change }),
    );
    await connection.refresh();
    return "asked";
  }
}

async function propose(connection: Connection, action: Action, key: string): Promise<boolean> {
  const params = { ...connection.path.params, header: { "Idempotency-Key": key } };
  try {
    await answer(connection.api.POST("/api/v1/games/{id}/proposals/", { params, body: action }));
    await connection.refresh();
    return true;
  } catch (error) {
    if (error instanceof Refused) {
      const override = await explainRefusal(error.problem);
      return override !== null && propose(connection, { ...action, override }, key);
    }
    const again = await confirm({ title: "No answer came", body: messageOf(error), action: "Try again" });
    return again && propose(connection, action, key);
  }
}
