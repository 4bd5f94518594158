/**
 * Lets the browser's Back close a sheet or leave a step. Each open sheet and each step taken is a layer over the page,
 * and has a history entry of its own, at the page's address. An entry's state says how many layers deep it is.
 */
import { useLayoutEffect, useRef } from "preact/hooks";

interface Layer {
  /** Sheets lie over steps, whichever came first. */
  sheet: boolean;
  back: () => void;
}

/** A browser may drop a request to go back, and says nothing. */
const GIVE_UP_MS = 3000;

const pushState = history.pushState.bind(history);
const replaceState = history.replaceState.bind(history);
const depthOfEntry = (): number => history.state?.layers ?? 0;

let layers: Layer[] = [];
/** The router's moves, which wait until the layers' entries are out of the way. */
const moves: { address?: string | URL | null; push: boolean }[] = [];
/** Set while the browser goes back at this module's request. */
let unwinding: number | undefined;
let shown = { depth: depthOfEntry(), address: location.href };

function unwind(entries: number): void {
  unwinding = window.setTimeout(() => {
    unwinding = undefined;
  }, GIVE_UP_MS);
  history.go(-entries);
}

/** Makes the history match the layers. Going back takes the browser a moment, after which this is called again. */
function settle(): void {
  if (unwinding !== undefined) return;
  for (let move = moves[0]; move; move = moves[0]) {
    // A new page takes the place of the first layer's entry.
    const surplus = depthOfEntry() - Number(move.push);
    if (surplus > 0) {
      unwind(surplus);
      return;
    }
    history.scrollRestoration = "auto";
    (surplus < 0 ? pushState : replaceState)(null, "", move.address);
    moves.shift();
  }
  if (depthOfEntry() > layers.length) {
    unwind(depthOfEntry() - layers.length);
    return;
  }
  while (depthOfEntry() < layers.length) {
    // Closing a sheet must not scroll the page to where it was.
    history.scrollRestoration = "manual";
    pushState({ layers: depthOfEntry() + 1 }, "");
  }
  shown = { depth: depthOfEntry(), address: location.href };
}

function arrive(event: PopStateEvent): void {
  if (unwinding !== undefined) {
    window.clearTimeout(unwinding);
    unwinding = undefined;
    event.stopImmediatePropagation();
    settle();
    return;
  }
  const depth = depthOfEntry();
  const samePage = location.href === shown.address;
  const left = layers.slice(samePage ? depth : 0).filter(({ sheet }) => samePage || sheet);
  // A reload closes the sheets but leaves their entries, which Back passes over.
  const passing = samePage && depth < shown.depth && left.length === 0;
  shown = { depth, address: location.href };
  for (const layer of left.reverse()) layer.back();
  if (passing) history.back();
  else window.setTimeout(settle);
}

/** Call it before the router starts. The router writes to the history directly, so its calls are taken over. */
export function followHistory(): void {
  const move = (push: boolean) => (_state: unknown, _title: string, address?: string | URL | null) => {
    moves.push({ address, push });
    settle();
  };
  history.pushState = move(true);
  history.replaceState = move(false);
  window.addEventListener("popstate", arrive);
}

/**
 * For a flow of steps on one address: `steps` is how many have been taken, and the browser's Back calls `back` to
 * leave one. A `Sheet` does this by itself.
 */
export function useBack(steps: number | boolean, back: () => void, { sheet = false } = {}): void {
  const latest = useRef(back);
  latest.current = back;
  const count = Number(steps);
  useLayoutEffect(() => {
    if (count === 0) return;
    const own = Array.from({ length: count }, (): Layer => ({ sheet, back: () => latest.current() }));
    layers = [...layers, ...own].sort((a, b) => Number(a.sheet) - Number(b.sheet));
    // Not at once: a sheet that replaces another takes over its entry.
    queueMicrotask(settle);
    return () => {
      layers = layers.filter((layer) => !own.includes(layer));
      queueMicrotask(settle);
    };
  }, [count, sheet]);
}
