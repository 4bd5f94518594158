import { client, problemIn } from "../../../api/client";
import { myGame, rememberGame } from "../../../table/myGames";
import type { AnyGame } from "../../../table/shapes";

type Ask = (api: ReturnType<typeof client>) => Promise<AnyGame>;

/** Asks with the token this phone already holds for a game. False if it has none that is good for it. */
export async function withHeldToken(id: string, ask: Ask): Promise<boolean> {
  const token = myGame(id)?.token;
  if (!token) return false;
  try {
    rememberGame(await ask(client(token)), token);
    return true;
  } catch (error) {
    // After any other refusal the token is kept: at a strict table, it may be all that holds a seat.
    if (problemIn(error)?.remedy === "other-token") return false;
    throw error;
  }
}
