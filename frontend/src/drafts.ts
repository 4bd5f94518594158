/** What has been typed into a form but not entered. It stays on this phone, and is never sent by itself. */
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { keep, keptNames, recall } from "./storage";

const PREFIX = "draft.";
const LIFE_MS = 14 * 24 * 60 * 60 * 1000;

interface Kept {
  madeFor: string;
  at: number;
  fields: Record<string, unknown>;
}

type Setter<T> = (value: T | ((before: T) => T)) => void;

export interface FormDraft {
  name: string | null;
  /** Like `useState`, for one of the form's values, which must be JSON and never a password. It is not a hook. */
  field<T>(name: string, initial: T): [T, Setter<T>];
  /** Whether the form opened with what was typed earlier. */
  resumed: boolean;
  /** Erases the kept copy, once the form has been entered. The screen stays as it is. */
  forget(): void;
  /** Keeps it again, after `forget`. */
  save(): void;
  /** Erases it, and empties the form. */
  reset(): void;
}

/** Drafts that have been read, but whose forms have not been drawn yet. */
const undrawn = new Set<string>();

export function forgetDrafts(which: (name: string, madeFor: string) => boolean): void {
  for (const key of keptNames(PREFIX)) {
    if (which(key.slice(PREFIX.length), recall<Partial<Kept>>(key, {}).madeFor ?? "")) keep(key, undefined);
  }
}

/** A draft from another release may not fit its form, and must not break it again after a reload. */
export function forgetUndrawnDrafts(): void {
  forgetDrafts((name) => undrawn.has(name));
}

export function forgetOldDrafts(): void {
  forgetDrafts((name) => Date.now() - (recall<Partial<Kept>>(PREFIX + name, {}).at ?? 0) > LIFE_MS);
}

function open(name: string | null, madeFor: string, redraw: () => void): FormDraft {
  const store = (kept?: Kept) => name !== null && keep(PREFIX + name, kept);
  const kept = name === null ? undefined : recall<Kept | undefined>(PREFIX + name, undefined);
  const fits = kept?.madeFor === madeFor;
  if (kept && !fits) store(undefined);
  if (fits && name !== null) undrawn.add(name);
  let fields = fits ? kept.fields : {};
  const draft: FormDraft = {
    name,
    resumed: fits,
    field<T>(field: string, initial: T) {
      const read = () => (field in fields ? (fields[field] as T) : initial);
      const write: Setter<T> = (value) => {
        fields = { ...fields, [field]: value instanceof Function ? value(read()) : value };
        draft.save();
        redraw();
      };
      return [read(), write];
    },
    save: () => store(Object.keys(fields).length > 0 ? { madeFor, at: Date.now(), fields } : undefined),
    forget: () => store(undefined),
    reset() {
      fields = {};
      draft.resumed = false;
      draft.forget();
      redraw();
    },
  };
  return draft;
}

/**
 * A form's values, kept through Back, a reload and a discarded tab. `name` says which form it is; null keeps nothing.
 * `madeFor` is what the form rests on when it opens: a draft made for anything else is stale, and is erased.
 */
export function useDraft(name: string | null, madeFor: unknown = null): FormDraft {
  const [, setDrawn] = useState(0);
  const draft = useMemo(
    () => open(name, JSON.stringify(madeFor), () => setDrawn((count) => count + 1)),
    [name],
  );
  useLayoutEffect(() => void undrawn.delete(name ?? ""), [name]);
  return draft;
}
