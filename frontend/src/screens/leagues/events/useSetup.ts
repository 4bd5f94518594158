import type { Api } from "../../../api/types";
import { useFetched } from "../../../api/useFetched";
import { lookUp, type Names } from "../../../table/names";
import { useLeague } from "../useLeague";
import { EVENT, useEvent } from "./useEvent";

/** What each table's game starts from. Without the app, there is neither. */
export interface Setup {
  names?: Names;
  template?: Api<"CampaignTemplate">;
}

export function useSetup() {
  const { client } = useLeague();
  const { event, path } = useEvent();
  return useFetched(async (): Promise<Setup> => {
    const { reference, template } = await client.GET(`${EVENT}setup/`, { params: { path } });
    return { names: reference ? lookUp(reference) : undefined, template: template ?? undefined };
  }, [event.rules.scenario]);
}
