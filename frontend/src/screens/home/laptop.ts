import { answer, api, Refused } from "../../api/client";

const LOCAL_NAMES = ["localhost", "127.0.0.1", "[::1]"];

/** Null unless this is the screen of the machine that runs the service. */
export async function fetchLaptop() {
  if (!LOCAL_NAMES.includes(location.hostname)) return null;
  return answer(api.GET("/api/v1/laptop/games/")).catch((error) => {
    if (error instanceof Refused) return null;
    throw error;
  });
}
