import { useFetched } from "../../../api/useFetched";
import { accountClient, session } from "./session";

/** The signed-in account with its leagues, or null for a visitor. */
export function useAccount() {
  const token = session.value?.token;
  return useFetched(async () => (token ? accountClient().GET("/api/v1/account/") : null), [token]);
}
