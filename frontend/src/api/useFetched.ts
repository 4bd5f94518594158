import { useEffect, useState } from "preact/hooks";
import { isScriptError } from "./client";

export interface Fetched<T> {
  /** The newest answer. It stays while a later one loads. */
  data?: T;
  error?: unknown;
  loading: boolean;
  retry: () => void;
}

/** Loads something whenever `inputs` change, and drops answers that arrive out of order. */
export function useFetched<T>(load: () => Promise<T>, inputs: unknown[]): Fetched<T> {
  const [state, setState] = useState<Omit<Fetched<T>, "retry">>({ loading: true });
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    let current = true;
    setState(({ data }) => ({ data, loading: true }));
    load().then(
      (data) => current && setState({ data, loading: false }),
      (error) => current && setState(({ data }) => ({ data, error, loading: false })),
    );
    return () => {
      current = false;
    };
  }, [...inputs, attempt]);
  // Screens take an error for a lost connection or a refusal.
  if (isScriptError(state.error)) throw state.error;
  return { ...state, retry: () => setAttempt((count) => count + 1) };
}
