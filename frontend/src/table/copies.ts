import { keep, keptNames, recall } from "../storage";

/** What the service showed one viewer of a campaign at one version. It may hold that viewer's secrets. */
export interface Copy<T> {
  viewer: string;
  version: number;
  value: T;
}

const nameOf = (gameId: string, name: string) => `copy.${gameId}.${name}`;

export function keepCopy(gameId: string, name: string, copy: Copy<unknown>): void {
  keep(nameOf(gameId, name), copy);
}

export function recallCopy<T>(gameId: string, name: string, viewer: string): Copy<T> | undefined {
  const copy = recall<Copy<T> | null>(nameOf(gameId, name), null);
  return copy?.viewer === viewer ? copy : undefined;
}

export function forgetCopies(gameId: string): void {
  for (const name of keptNames(nameOf(gameId, ""))) keep(name, undefined);
}

/** A phone keeps the copies of one viewer of one game. */
export function forgetOthersCopies(gameId: string, viewer: string): void {
  for (const name of keptNames("copy.")) {
    const own = name.startsWith(nameOf(gameId, "")) && recall<Copy<unknown> | null>(name, null);
    if (!own || own.viewer !== viewer) keep(name, undefined);
  }
}
