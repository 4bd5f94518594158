import type { Api } from "../../../api/types";
import { useFromLeague, useLeague } from "../useLeague";

export function useResult(result: number) {
  return useFromLeague("/api/v1/leagues/{league}/results/{result}/", { path: { result } });
}

/** A player's reply and a referee's ruling. Either reloads the league, also when it came too late. */
export function useVerdicts(result: number) {
  const { client, path, reload } = useLeague();
  const params = { path: { ...path, result } };
  return {
    reply: (body: Api<"ResultReply">) =>
      client.POST("/api/v1/leagues/{league}/results/{result}/answer/", { params, body }).finally(reload),
    rule: (body: Api<"ResultRuling">) =>
      client.POST("/api/v1/leagues/{league}/results/{result}/ruling/", { params, body }).finally(reload),
  };
}
