import { client, problemIn, Refused } from "../api/client";
import { sentences } from "./names";
import type { Page, Shapes } from "./shapes";
import { objection, type SendingRules, type Unsent } from "./unsent";

const NEVER_A_VERSION = 2 ** 31 - 1;
const LONGEST_WAIT = 999_999_999;
const REPLAY_TIMEOUT_MS = 90_000;

/** The schema allows any game's shapes on these routes. A game's routes answer in its own. */
const read = <T>(request: Promise<unknown>) => request as Promise<T>;

/** The requests whose shapes depend on the game. Each throws `Refused` or `Unreachable`. */
export class Courier<S extends Shapes> {
  readonly api;
  readonly patient;
  private readonly path;

  constructor(
    id: string,
    token: string,
    readonly rules: SendingRules<S>,
  ) {
    this.api = client(token);
    this.patient = client(token, REPLAY_TIMEOUT_MS);
    this.path = { id };
  }

  game(): Promise<S["game"]> {
    return read(this.api.GET("/api/v1/games/{id}/", { params: { path: this.path } }));
  }

  /** With `asides` of 0, it leaves out the counts of a census. */
  logPage(before?: number, limit?: number, asides?: 0): Promise<Page<S["entry"]>> {
    const params = { path: this.path, query: { before, limit, asides } };
    return read(this.api.GET("/api/v1/games/{id}/log/", { params }));
  }

  ledgerPage(before?: number, power?: string): Promise<Page<S["line"]>> {
    const params = { path: this.path, query: { before, power } };
    return read(this.api.GET("/api/v1/games/{id}/ledger/", { params }));
  }

  /** What an action would do. */
  preview(action: S["action"], api = this.api): Promise<S["done"]> {
    const body: Shapes["action"] = { ...action, preview: true };
    return read(api.POST("/api/v1/games/{id}/actions/", { params: { path: this.path }, body }));
  }

  /** `made` is when an entry that has waited was made, by this phone's clock. */
  post(key: string, body: Shapes["action"], made?: number): Promise<S["done"]> {
    const waited = made && Math.min(Math.max(0, Math.round((Date.now() - made) / 1000)), LONGEST_WAIT);
    const params = { path: this.path, header: { "Idempotency-Key": key, "Waited-Seconds": waited } };
    return read(this.api.POST("/api/v1/games/{id}/actions/", { params, body }));
  }

  /** Finds out without entering it: this request is refused either way, but for different reasons. */
  async hasLanded({ key, action }: Unsent): Promise<boolean> {
    const error = await this.post(key, { ...action, expected_version: NEVER_A_VERSION }).catch((no) => no);
    const problem = problemIn(error);
    if (problem?.status !== 409) throw error;
    return problem.remedy === "other-key";
  }

  /** A game restored from a backup gives out its turns' ids a second time, perhaps to other powers. */
  async checkTurn({ action, round, power }: Unsent): Promise<void> {
    if (!action.turn_id) return;
    const { state } = await this.game();
    if (state.turn_id === action.turn_id && (state.turn !== power || state.round !== round)) {
      const detail = "The game has been restored, and is in another turn.";
      throw new Refused(objection(detail, { remedy: "other-turn" }));
    }
  }

  /** Refuses an entry whose like has come from another phone meanwhile. Otherwise gives the game's version. */
  async checkForTwin(ours: Unsent<S>, late: boolean): Promise<number> {
    const { action, seen, own, round, power } = ours;
    let latest: number | undefined;
    for await (const entry of this.log(10)) {
      latest ??= entry.version;
      if (entry.version <= seen) break;
      if (!entry.action || entry.undone_by) continue;
      // The service will say that the turn is over, which matters more.
      if (this.rules.endsTurn?.(entry)) break;
      const sameTurn = !action.turn_id || (entry.round === round && entry.turn === power);
      if (sameTurn && !own.includes(entry.version) && this.rules.isTwin(ours, entry.action, late)) {
        const by = entry.seat ? `${entry.seat}'s phone` : "Another phone";
        const detail = sentences(`${by} has meanwhile entered: ${entry.lines[0]}`);
        throw new Refused(objection(detail, { own: "entered-elsewhere" }));
      }
    }
    return latest ?? 0;
  }

  /** The log from its newest entry back, in pages that grow. */
  async *log(limit: number): AsyncGenerator<S["entry"]> {
    for (let before: number | null | undefined; before !== null; limit = Math.min(4 * limit, 200)) {
      const page: Page<S["entry"]> = await this.logPage(before, limit);
      yield* page.results;
      before = page.next;
    }
  }
}
