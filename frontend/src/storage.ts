/** What this phone keeps. Where storage is refused or full, it lasts until the page closes. */
const unsaved = new Map<string, unknown>();

export function recall<T>(name: string, fallback: T): T {
  if (unsaved.has(name)) return (unsaved.get(name) as T | undefined) ?? fallback;
  try {
    return JSON.parse(localStorage.getItem(`referee.${name}`) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/** Keeps a value, or forgets it if it is undefined. Says whether it will survive a reload. */
export function keep(name: string, value: unknown): boolean {
  try {
    if (value === undefined) localStorage.removeItem(`referee.${name}`);
    else localStorage.setItem(`referee.${name}`, JSON.stringify(value));
    unsaved.delete(name);
    return true;
  } catch {
    unsaved.set(name, value);
    return false;
  }
}
