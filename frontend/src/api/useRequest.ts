import { useRef, useState } from "preact/hooks";
import { toast } from "../ui/toast";
import { messageOf } from "./client";

const shout = (message: string) => toast(message, { tone: "error" });

/** For a write that is not a game's action. `run` works once however often it is tapped, and reports a failure. */
export function useRequest(report: (message: string) => void = shout) {
  const [busy, setBusy] = useState(false);
  const underWay = useRef(false);
  const run = async (work: () => Promise<unknown>) => {
    if (underWay.current) return;
    underWay.current = true;
    setBusy(true);
    await work().catch((error) => report(messageOf(error)));
    underWay.current = false;
    setBusy(false);
  };
  return { run, busy };
}
