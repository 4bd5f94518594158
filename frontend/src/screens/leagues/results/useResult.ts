import { answer } from "../../../api/client";
import type { Api } from "../../../api/types";
import { useFetched } from "../../../api/useFetched";
import { useLeague } from "../useLeague";

export function useResult(result: number) {
  const { league, client, path } = useLeague();
  const params = { path: { ...path, result } };
  return useFetched(
    () => answer(client.GET("/api/v1/leagues/{league}/results/{result}/", { params })),
    [league, result],
  );
}

/** A player's reply and a referee's ruling. Either reloads the league, also when it came too late. */
export function useVerdicts(result: number) {
  const { client, path, reload } = useLeague();
  const params = { path: { ...path, result } };
  return {
    reply: (body: Api<"ResultReply">) =>
      answer(client.POST("/api/v1/leagues/{league}/results/{result}/answer/", { params, body })).finally(
        reload,
      ),
    rule: (body: Api<"ResultRuling">) =>
      answer(client.POST("/api/v1/leagues/{league}/results/{result}/ruling/", { params, body })).finally(
        reload,
      ),
  };
}
