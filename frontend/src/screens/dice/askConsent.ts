import type { Action } from "../../api/types";
import type { Connection } from "../../table/Connection";

/** Offers to ask the other side for an action that was refused with `needs-consent`. */
export async function askConsent(_connection: Connection, _action: Action): Promise<void> {}
