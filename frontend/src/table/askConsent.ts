import { messageOf, problemIn, Refused } from "../api/client";
import type { Api, Problem } from "../api/types";
import { confirm } from "../ui";
import type { Connection } from "./Connection";
import { mended } from "./RefusalSheet";
import type { Shapes } from "./shapes";
import { newKey } from "./unsent";

const wantsToAsk = ({ detail }: Problem) =>
  confirm({ title: "Ask for consent?", body: detail, action: "Ask" });

/** Offers to ask the table for an action that was refused for lack of consent. Says whether it did. */
export async function askConsent(
  connection: Connection,
  action: Shapes["action"],
  problem: Problem,
): Promise<boolean> {
  return (await wantsToAsk(problem)) && propose(connection, action, newKey());
}

export type Write = () => Promise<unknown>;

/** Changes the clock or deletes something. Where that takes consent, offers to ask the table for it. */
export async function changeOrAsk(
  connection: Connection,
  change: Api<"TableChange">,
  write: Write,
): Promise<"done" | "asked" | "dropped"> {
  try {
    await write();
    return "done";
  } catch (error) {
    const problem = problemIn(error);
    if (problem?.remedy !== "consent") throw error;
    if (!(await wantsToAsk(problem))) return "dropped";
    await connection.api.POST("/api/v1/games/{id}/table-proposals/", { ...connection.path, body: change });
    await connection.refresh();
    return "asked";
  }
}

async function propose(connection: Connection, action: Shapes["action"], key: string): Promise<boolean> {
  const params = { ...connection.path.params, header: { "Idempotency-Key": key } };
  try {
    await connection.api.POST("/api/v1/games/{id}/proposals/", { params, body: action });
    await connection.refresh();
    return true;
  } catch (error) {
    if (error instanceof Refused) {
      const again = await mended(action, error.problem);
      return again !== null && propose(connection, again, key);
    }
    const again = await confirm({ title: "No answer came", body: messageOf(error), action: "Try again" });
    return again && propose(connection, action, key);
  }
}
