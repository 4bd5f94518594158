import { signal } from "@preact/signals";
import { Refused } from "../api/client";
import type { Action, Api } from "../api/types";
import { keep, recall } from "../storage";

const RETRY_MS = 2000;

/** An entry the service has not yet acknowledged. Its key makes sending it again harmless. */
export interface Unsent {
  key: string;
  action: Action;
  /** Why it no longer fits. It holds back the entries after it until a player decides. */
  problem?: Api<"Problem">;
}

export type Delivery =
  | { status: "done"; answer: Api<"ActionAnswer"> }
  | { status: "refused"; problem: Api<"Problem"> }
  | { status: "waiting" };

/** Entries are kept on the phone before they are sent, and land in order, once each. */
export class Outbox {
  readonly entries = signal<Unsent[]>([]);
  /** The players still looking at a busy button, by their entry's key. */
  private readonly watching = new Map<string, (delivery: Delivery) => void>();
  private sending = false;
  private retry?: number;

  constructor(
    private readonly name: string,
    private readonly send: (entry: Unsent) => Promise<Api<"ActionAnswer">>,
  ) {
    this.change((entries) => entries);
  }

  /** Resolves when the first attempt ends. An entry left `waiting` is sent when the service is back. */
  add(action: Action): Promise<Delivery> {
    const key = newKey();
    this.change((entries) => [...entries, { key, action }]);
    return new Promise((resolve) => {
      this.watching.set(key, resolve);
      void this.flush();
    });
  }

  discard(key: string): void {
    this.change((entries) => entries.filter((entry) => entry.key !== key));
    void this.flush();
  }

  /** Sends a refused entry again, changed. */
  amend(key: string, action: Action): void {
    this.change((entries) => entries.map((entry) => (entry.key === key ? { key, action } : entry)));
    void this.flush();
  }

  async flush(): Promise<void> {
    if (this.sending) return;
    this.sending = true;
    this.stop();
    let going = true;
    while (going) {
      const [next] = this.change((entries) => entries);
      going = next !== undefined && !next.problem && (await this.deliver(next));
    }
    this.sending = false;
    for (const key of [...this.watching.keys()]) this.tell(key, { status: "waiting" });
  }

  stop(): void {
    window.clearTimeout(this.retry);
  }

  private async deliver(entry: Unsent): Promise<boolean> {
    const others = (entries: Unsent[]) => entries.filter(({ key }) => key !== entry.key);
    try {
      const answer = await this.send(entry);
      this.change(others);
      this.tell(entry.key, { status: "done", answer });
      return true;
    } catch (error) {
      if (!(error instanceof Refused) || error.problem.status === 429) {
        this.retry = window.setTimeout(() => void this.flush(), RETRY_MS);
        return false;
      }
      const { problem } = error;
      const watched = this.watching.has(entry.key);
      this.change((all) =>
        watched ? others(all) : all.map((e) => (e.key === entry.key ? { ...e, problem } : e)),
      );
      this.tell(entry.key, { status: "refused", problem });
      return watched;
    }
  }

  private tell(key: string, delivery: Delivery): void {
    this.watching.get(key)?.(delivery);
    this.watching.delete(key);
  }

  /** Storage is read each time, because another tab may share it. */
  private change(edit: (entries: Unsent[]) => Unsent[]): Unsent[] {
    const entries = edit(recall<Unsent[]>(this.name, []));
    keep(this.name, entries.length ? entries : undefined);
    this.entries.value = entries;
    return entries;
  }
}

/** Plain HTTP has no `crypto.randomUUID`. */
export function newKey(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36)).join("-");
}
