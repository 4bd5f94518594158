import { useState } from "preact/hooks";
import { keep, recall } from "./storage";

/** Like `useState`, for a value that this phone keeps under `name`. Undefined erases it. */
export function useKept<T>(name: string, initial: T): [T, (value: T) => void] {
  const [value, setValue] = useState(() => recall(name, initial));
  const set = (next: T) => {
    keep(name, next);
    setValue(next);
  };
  return [value, set];
}
