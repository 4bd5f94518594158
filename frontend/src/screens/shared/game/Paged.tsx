import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useFetched } from "../../../api/useFetched";
import type { Page } from "../../../table/shapes";
import { useAnyTable } from "../../../table/useAnyTable";
import { Button, Pending } from "../../../ui";

interface PagedProps<T> {
  load: (before?: number) => Promise<Page<T>>;
  /** On the button that loads the next page. */
  earlier?: string;
  children: (results: T[]) => ComponentChildren;
}

async function firstPages<T>(load: PagedProps<T>["load"], count: number): Promise<Page<T>> {
  let { results, next } = await load();
  for (let loaded = 1; loaded < count && next !== null; loaded++) {
    const page = await load(next);
    results = [...results, ...page.results];
    next = page.next;
  }
  return { results, next };
}

/** One of the game's books, newest first. An undo changes older pages too, so each change reads them again. */
export function Paged<T>({ load, earlier = "Show earlier", children }: PagedProps<T>) {
  const { game, connection } = useAnyTable();
  const [count, setCount] = useState(1);
  const fetched = useFetched(() => firstPages(load, count), [game.version, count, connection.online.value]);
  const { data, error, loading } = fetched;
  return (
    <>
      {(error !== undefined || !data) && <Pending fetched={fetched} />}
      {data && children(data.results)}
      {data && data.next !== null && (
        <Button busy={loading} onClick={() => setCount(count + 1)}>
          {earlier}
        </Button>
      )}
    </>
  );
}
