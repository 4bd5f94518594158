import { useEffect, useState } from "preact/hooks";

/** What follows the # in the address. A second link to the same page changes only that, and loads nothing. */
export function useLinkKey(): string {
  const [key, setKey] = useState(location.hash.slice(1));
  useEffect(() => {
    const follow = () => setKey(location.hash.slice(1));
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return key;
}
