import type { Api } from "../../../api/types";
import { type Fetched, useFetched } from "../../../api/useFetched";
import { useTable } from "../../../table/useTable";

export type Job = Api<"CombatJob">;

/** This turn's combat, fetched again when its job has news or `on` changes. Nothing unless it is `wanted`. */
export function useCombat(on: unknown, wanted = true): Fetched<Api<"TurnCombat"> | undefined> {
  const { connection } = useTable();
  return useFetched(
    async () => (wanted ? connection.api.GET("/api/v1/games/{id}/combat/", connection.path) : undefined),
    [connection.jobNews.value, connection.online.value, on, wanted],
  );
}

export function underWay(job?: Job | null): boolean {
  return job?.status === "queued" || job?.status === "running";
}

/** The battle that the job waits on, until its prompt is answered. */
export function pausedBattle({ battles }: Api<"GameState">, job?: Job | null): Api<"BattleView"> | undefined {
  const paused = underWay(job) ? job?.result.find(({ status }) => status === "paused") : undefined;
  return battles.find(({ site, prompt_id }) => site.id === paused?.id && prompt_id === paused.prompt_id);
}
