import { answer, Refused } from "../api/client";
import type { Action, Api } from "../api/types";
import type { GameClient } from "./shapes";
import type { IsTwin } from "./twins";
import { objection, type Unsent } from "./unsent";

const NEVER_A_VERSION = 2 ** 31 - 1;
const LONGEST_WAIT = 999_999_999;

/** The requests that the outbox makes. Each throws `Refused` or `Unreachable`. */
export class Courier {
  constructor(
    private readonly api: GameClient,
    private readonly id: string,
  ) {}

  /** `made` is when an entry that has waited was made, by this phone's clock. */
  post(key: string, body: Action, made?: number): Promise<Api<"ActionAnswer">> {
    const waited = made && Math.min(Math.max(0, Math.round((Date.now() - made) / 1000)), LONGEST_WAIT);
    const params = { path: { id: this.id }, header: { "Idempotency-Key": key, "Waited-Seconds": waited } };
    return answer(this.api.POST("/api/v1/games/{id}/actions/", { params, body }));
  }

  /** Finds out without entering it: this request is refused either way, but for different reasons. */
  async hasLanded({ key, action }: Unsent): Promise<boolean> {
    const refusal = await this.post(key, { ...action, expected_version: NEVER_A_VERSION }).catch(
      (error) => error,
    );
    if (refusal instanceof Refused && refusal.problem.status === 409)
      return refusal.problem.code === "key-reused";
    throw refusal;
  }

  /** A game restored from a backup gives out its turns' ids a second time, perhaps to other powers. */
  async checkTurn({ action, round, power }: Unsent): Promise<void> {
    if (!action.turn_id) return;
    const { state } = await answer(
      this.api.GET("/api/v1/games/{id}/", { params: { path: { id: this.id } } }),
    );
    if (state.turn_id === action.turn_id && (state.turn !== power || state.round !== round)) {
      throw new Refused(objection("turn-over", "The game has been restored, and is in another turn."));
    }
  }

  /** Refuses an entry whose like has come from another phone meanwhile. Otherwise gives the game's version. */
  async checkForTwin({ action, seen, own, round, power }: Unsent, isTwin: IsTwin): Promise<number> {
    let latest: number | undefined;
    for await (const entry of this.log(10)) {
      latest ??= entry.version;
      if (entry.version <= seen) break;
      // The service will say that the turn is over, which matters more.
      if ((entry.action?.type as string) === "next_turn" && !entry.undone_by) break;
      const alike = entry.action && isTwin(entry.action);
      const sameTurn = !action.turn_id || (entry.round === round && entry.turn === power);
      if (alike && sameTurn && !entry.undone_by && !own.includes(entry.version)) {
        const by = entry.seat ? `${entry.seat}'s phone` : "Another phone";
        throw new Refused(objection("entered-elsewhere", `${by} has meanwhile entered: ${entry.lines[0]}.`));
      }
    }
    return latest ?? 0;
  }

  /** The log from its newest entry back, in pages that grow. */
  async *log(limit: number): AsyncGenerator<Api<"LogEntry">> {
    for (let before: number | null | undefined; before !== null; limit = Math.min(4 * limit, 200)) {
      const params = { path: { id: this.id }, query: { before, limit } };
      const page: Api<"LogPage"> = await answer(this.api.GET("/api/v1/games/{id}/log/", { params }));
      yield* page.results;
      before = page.next;
    }
  }
}
