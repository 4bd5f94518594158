import { answer, client, Refused } from "../../api/client";
import type { Api } from "../../api/types";
import { myGame, rememberGame } from "../../table/myGames";

type Ask = (api: ReturnType<typeof client>) => Parameters<typeof answer<Api<"GameAnswer">>>[0];

/** Asks with the token this phone already holds for a game. False if it has none that is good for it. */
export async function withHeldToken(id: string, ask: Ask): Promise<boolean> {
  const token = myGame(id)?.token;
  if (!token) return false;
  try {
    rememberGame(await answer(ask(client(token))), token);
    return true;
  } catch (error) {
    if (error instanceof Refused && [401, 403].includes(error.problem.status)) return false;
    throw error;
  }
}
