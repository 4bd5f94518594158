import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { Refused } from "../../../api/client";
import type { Api } from "../../../api/types";
import { Button, Pending, Sheet } from "../../../ui";
import { useLeague } from "../useLeague";
import { Facts, Verdict } from "./Facts";
import { useResult } from "./useResult";

/** What the service already has, at `route` under the league. */
interface Earlier {
  message: string;
  route: string;
}

interface Reporting {
  send: (query: { another?: number }) => Promise<Api<"ResultAnswer">>;
  onReported: (result: Api<"ResultView">) => void;
  /** The player has gone to the earlier report instead. */
  onSame: () => void;
}

/** Sends a report. If the league seems to have that game, `offer` is a sheet that shows what it has. */
export function useReporting({ send, onReported, onSame }: Reporting) {
  const { href } = useLeague();
  const { route } = useLocation();
  const [earlier, setEarlier] = useState<Earlier>();
  const report = async (another?: number) => {
    try {
      const { result } = await send({ another });
      setEarlier(undefined);
      onReported(result);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      const found = error.location.match(/\/(results|events)\/\d+/);
      if (!found) throw error;
      setEarlier({ message: error.message, route: found[0] });
    }
  };
  const result = Number(earlier?.route.match(/results\/(\d+)/)?.[1]);
  const open = () => {
    onSame();
    route(href(earlier?.route), true);
  };
  const bar = <Button request={() => report(1)}>It is another game</Button>;
  const main = { text: result ? "Open that report" : "Open the event", onClick: open };
  const offer = earlier && (
    <Sheet title="Is it this game?" onClose={() => setEarlier(undefined)} bar={bar} main={main}>
      <p>{earlier.message}</p>
      {result > 0 && <EarlierResult id={result} />}
    </Sheet>
  );
  return { report: () => report(), offer };
}

function EarlierResult({ id }: { id: number }) {
  const fetched = useResult(id);
  if (!fetched.data) return <Pending fetched={fetched} />;
  return (
    <>
      <Verdict result={fetched.data.result} />
      <Facts game={fetched.data.result.game} />
    </>
  );
}
