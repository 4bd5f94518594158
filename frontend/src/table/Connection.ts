import { signal } from "@preact/signals";
import { answer, client, Refused } from "../api/client";
import type { Api } from "../api/types";
import { keep, recall } from "../storage";
import { rememberGame } from "./myGames";
import { Outbox, type Unsent } from "./Outbox";
import { type Hint, listen } from "./socket";

const RETRY_MS = 3000;

/** Keeps this phone's copy of one game up to date. The copy is kept, so a reload needs no wifi to show it. */
export class Connection {
  readonly api;
  /** For a request under this game: `api.GET(route, path)`. */
  readonly path;
  readonly game;
  readonly reference;
  readonly outbox;
  readonly online = signal(true);
  /** Why the service no longer lets this phone in. */
  readonly shutOut = signal<Api<"Problem"> | null>(null);
  /** Rises whenever one of the game's jobs has news. */
  readonly jobNews = signal(0);
  private closed = false;
  private fetching = false;
  private behind = false;
  private referenceFetched = false;
  private retry?: number;
  private readonly stopListening;

  constructor(
    readonly id: string,
    private readonly token: string,
  ) {
    this.api = client(token);
    this.path = { params: { path: { id } } };
    this.game = signal(recall<Api<"GameAnswer"> | null>(`game.${id}`, null));
    this.reference = signal(recall<Api<"Reference"> | null>(`reference.${id}`, null));
    this.outbox = new Outbox(`outbox.${id}`, (entry) => this.send(entry));
    // Whenever the socket opens or closes, something may have been missed.
    this.stopListening = listen(id, token, {
      hint: (hint) => this.hear(hint),
      connected: () => this.catchUp(),
    });
    this.catchUp();
  }

  close(): void {
    this.closed = true;
    this.stopListening();
    this.outbox.stop();
    window.clearTimeout(this.retry);
  }

  /** Fetches the game. Calls made meanwhile lead to one more fetch. */
  async refresh(): Promise<void> {
    this.behind = true;
    if (this.fetching) return;
    this.fetching = true;
    window.clearTimeout(this.retry);
    try {
      while (this.behind && !this.closed) {
        this.behind = false;
        await this.fetchReference();
        const before = this.game.peek();
        const game = await answer(this.api.GET("/api/v1/games/{id}/", this.path));
        // An action's answer may have overtaken this one.
        if (this.game.peek() === before || game.version >= (this.game.peek()?.version ?? 0)) this.show(game);
        this.online.value = true;
      }
    } catch (error) {
      this.failed(error);
    }
    this.fetching = false;
  }

  show(game: Api<"GameAnswer">): void {
    if (this.closed) return;
    this.game.value = game;
    keep(`game.${this.id}`, game);
    rememberGame(game, this.token);
  }

  private catchUp(): void {
    void this.refresh();
    void this.outbox.flush();
  }

  private hear(hint: Hint): void {
    if (hint.type === "job") this.jobNews.value += 1;
    else if (hint.type === "version" ? hint.version !== this.game.peek()?.version : hint.type !== "pong") {
      void this.refresh();
    }
  }

  private async fetchReference(): Promise<void> {
    if (this.referenceFetched) return;
    this.reference.value = await answer(this.api.GET("/api/v1/games/{id}/reference/", this.path));
    keep(`reference.${this.id}`, this.reference.peek());
    this.referenceFetched = true;
  }

  private async send({ key, action }: Unsent): Promise<Api<"ActionAnswer">> {
    const params = { ...this.path.params, header: { "Idempotency-Key": key } };
    try {
      const done = await answer(this.api.POST("/api/v1/games/{id}/actions/", { params, body: action }));
      const game = this.game.peek();
      if (game && done.version > game.version) {
        const latest = { seat: null, lines: done.lines };
        this.show({ ...game, version: done.version, state: done.state, undo: done.undo, latest });
      }
      if (action.type === "finish" || action.type === "reopen") await this.refresh();
      return done;
    } catch (error) {
      void this.refresh();
      throw error;
    }
  }

  private failed(error: unknown): void {
    if (error instanceof Refused && [401, 403, 404].includes(error.problem.status)) {
      this.shutOut.value = error.problem;
      this.close();
    } else if (!this.closed) {
      this.online.value = false;
      this.retry = window.setTimeout(() => this.catchUp(), RETRY_MS);
    }
  }
}
