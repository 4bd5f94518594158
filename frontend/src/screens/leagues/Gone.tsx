import { useRef } from "preact/hooks";
import { Refused } from "../../api/client";
import type { Fetched } from "../../api/useFetched";
import { Empty } from "../../ui";

/** Whether the last answer was that there is no such thing. It holds while the next answer is awaited. */
export function useGone({ error, loading }: Fetched<unknown>): boolean {
  const gone = useRef(false);
  if (!loading && !error) gone.current = false;
  if (error instanceof Refused) gone.current = error.problem.status === 404;
  return gone.current;
}

const WHY = {
  event: "An organiser has deleted it. Its results stay in the league.",
  player: "The record was removed, or merged into another.",
  result: "The import that brought it may have been undone.",
};

export function Gone({ what }: { what: keyof typeof WHY }) {
  return (
    <Empty icon="warning" title={`This ${what} is gone`}>
      {WHY[what]}
    </Empty>
  );
}
