import { answer, api } from "../../../api/client";
import { useFetched } from "../../../api/useFetched";
import { lookUp, type Names } from "../../../table/names";
import { CAMPAIGN } from "../../../table/shapes";

export function useScenarios() {
  const fetched = useFetched(async () => (await answer(api.GET("/api/v1/scenarios/"))).results, []);
  const nameOf = (id: string) =>
    id === CAMPAIGN ? "A World at War" : (fetched.data?.find((one) => one.id === id)?.name ?? id);
  return { ...fetched, nameOf };
}

/** A scenario's edition and board, as printed. */
export async function fetchScenario(scenario: string): Promise<Names> {
  return lookUp(await answer(api.GET("/api/v1/scenarios/{scenario}/", { params: { path: { scenario } } })));
}
