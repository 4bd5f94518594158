import type { ComponentChildren } from "preact";
import { useContext, useState } from "preact/hooks";
import { useFetched } from "../../api/useFetched";
import { Pending, Row } from "../../ui";
import { LeagueContext } from "./useLeague";

interface Props<T> {
  load: (offset: number) => Promise<{ results: T[]; next: number | null }>;
  row: (item: T, index: number) => ComponentChildren;
  empty: string;
  offset?: number;
}

/** A card's rows, kept up with any open league, a page at a time. Give it a new key to start again. */
export function Pages<T>({ offset = 0, ...props }: Props<T>) {
  const fetched = useFetched(() => props.load(offset), [useContext(LeagueContext)?.league]);
  const [more, setMore] = useState(false);
  if (!fetched.data) return <Pending fetched={fetched} />;
  const { results, next } = fetched.data;
  if (results.length === 0) return <p class="muted">{props.empty}</p>;
  return (
    <>
      {results.map(props.row)}
      {next !== null && !more && <Row icon="down" title="Show more" onClick={() => setMore(true)} />}
      {next !== null && more && <Pages {...props} offset={next} />}
    </>
  );
}
