import { useLocation } from "preact-iso";

/** Whether a battle's address asks for its forces screen, with the address that does and the way back. */
export function useChangingForces() {
  const { path, query, route } = useLocation();
  const { change, ...rest } = query;
  const address = (more = {}) =>
    [path, `${new URLSearchParams({ ...rest, ...more })}`].filter(Boolean).join("?");
  return {
    changing: change === "forces",
    href: address({ change: "forces" }),
    leave: () => route(address(), true),
  };
}
