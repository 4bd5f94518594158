import createClient from "openapi-fetch";
import type { paths } from "./schema";
import type { Api } from "./types";

const TIMEOUT_MS = 8000;

/** The service answered, and said no. Nothing was changed. */
export class Refused extends Error {
  constructor(readonly problem: Api<"Problem">) {
    super(problem.detail);
  }
}

/** No usable answer came. The request may or may not have been carried out. */
export class Unreachable extends Error {
  constructor() {
    super("Referee cannot be reached. Check the wifi, and that it is still running.");
  }
}

export function client(token?: string, timeout = TIMEOUT_MS) {
  return createClient<paths>({
    headers: token ? { Authorization: `Bearer ${token}` } : {},
    // On bad wifi a request can hang for minutes rather than fail.
    fetch: (request) => fetch(request, { signal: AbortSignal.timeout(timeout) }),
  });
}

/** The routes that need no token. */
export const api = client();

/** Gives a request's answer, or throws `Refused` or `Unreachable`. */
export async function answer<T>(
  request: Promise<{ data?: T; error?: unknown; response: Response }>,
): Promise<T> {
  const reply = await request.catch(() => null);
  if (reply?.response.ok) return reply.data as T;
  const problem = reply?.error as Api<"Problem"> | undefined;
  throw problem?.code && problem.status < 500 ? new Refused(problem) : new Unreachable();
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
