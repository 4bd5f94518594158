import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useFetched } from "../../../api/useFetched";
import { Card, Pending, SearchField } from "../../../ui";

/** A shorter list is read at a glance. */
const SEARCHED_FROM = 8;
const MOST = 200;

export const DAY = new Intl.DateTimeFormat(undefined, { day: "numeric", month: "short", year: "numeric" });

interface Props<T> {
  title: string;
  /** What to say when there are none at all. */
  none: string;
  load: (query: { search: string }) => Promise<{ results: T[] }>;
  /** The list is loaded again whenever this changes. */
  refresh?: unknown;
  children: (one: T, reload: () => void) => ComponentChildren;
}

/** One of the operator's lists, with a search once it is long. */
export function Listing<T>({ title, none, load, refresh, children }: Props<T>) {
  const [search, setSearch] = useState<string | null>(null);
  const fetched = useFetched(() => load({ search: search ?? "" }), [search, refresh]);
  const found = fetched.data?.results;
  return (
    <Card title={title}>
      {(search !== null || (found?.length ?? 0) >= SEARCHED_FROM) && (
        <SearchField
          label={`Search ${title.toLowerCase()}`}
          maxLength={60}
          value={search ?? ""}
          onChange={setSearch}
        />
      )}
      {!found && <Pending fetched={fetched} />}
      {found?.length === 0 && <p class="muted">{search ? "Nothing matches." : none}</p>}
      {found?.map((one) => children(one, fetched.retry))}
      {found?.length === MOST && (
        <p class="muted small">These are the latest {MOST}. Search for older ones.</p>
      )}
    </Card>
  );
}

interface ListedProps {
  name: string;
  /** Buttons, beside the row or under it. */
  actions: ComponentChildren;
  children: ComponentChildren;
}

export function Listed({ name, actions, children }: ListedProps) {
  return (
    <fieldset class="home-game beside" aria-label={name}>
      {children}
      <div class="cluster">{actions}</div>
    </fieldset>
  );
}
