import { useRequest } from "../../../api/useRequest";
import { confirm } from "../../../ui";
import { type Tournament, useEvent } from "./useEvent";

/** For a request that answers with the whole event. With `ask`, it is confirmed first. True if it was made. */
export function useChange() {
  const { show, reload } = useEvent();
  const { run, busy } = useRequest();
  const change = async (request: () => Promise<Tournament>, ask?: Parameters<typeof confirm>[0]) => {
    if (ask && !(await confirm(ask))) return false;
    let made = false;
    await run(async () => {
      show(await request());
      made = true;
    });
    if (!made) reload();
    return made;
  };
  return { change, busy };
}
