import { messageOf } from "../api/client";
import type { Fetched } from "../api/useFetched";
import { Button } from "./Button";
import { Loading } from "./Empty";
import { Notice } from "./Notice";

/** Stands in for what has not been fetched yet. */
export function Pending({ fetched }: { fetched: Fetched<unknown> }) {
  if (!fetched.error) return <Loading />;
  return (
    <Notice tone="error" action={<Button onClick={fetched.retry}>Try again</Button>}>
      {messageOf(fetched.error)}
    </Notice>
  );
}
