import createClient from "openapi-fetch";
import type { paths } from "./schema";
import type { Problem } from "./types";

const TIMEOUT_MS = 8000;

/** The service answered, and said no. Nothing was changed. */
export class Refused extends Error {
  constructor(readonly problem: Problem) {
    super(problem.detail);
  }
}

/** No usable answer came. The request may or may not have been carried out. */
export class Unreachable extends Error {
  constructor() {
    super("Referee cannot be reached. Check the wifi, and that it is still running.");
  }
}

/** The problem, if an error is a refusal. */
export const problemIn = (error: unknown) => (error instanceof Refused ? error.problem : undefined);

/** A screen that is loaded late fails to arrive with a plain `TypeError`, which only its words tell apart. */
export function isMissingScreen(error: unknown): boolean {
  return /dynamically imported module|importing a module script|unable to preload/i.test(messageOf(error));
}

/** A fault of the app or the browser, which neither the wifi nor waiting will mend. */
export function isScriptError(error: unknown): boolean {
  const kinds = [TypeError, ReferenceError, RangeError, SyntaxError];
  return kinds.some((kind) => error instanceof kind) && !isMissingScreen(error);
}

/** The only place where the network can fail. It reads the whole body, so that no later step can. */
async function exchange(request: Request, timeout: number): Promise<Response> {
  // On bad wifi a request can hang for minutes rather than fail.
  const abort = new AbortController();
  const timer = window.setTimeout(() => abort.abort(), timeout);
  const [response, body] = await fetch(request, { signal: abort.signal })
    .then(async (response) => [response, await response.arrayBuffer()] as const)
    .catch(() => Promise.reject(new Unreachable()))
    .finally(() => window.clearTimeout(timer));
  return new Response(body.byteLength > 0 ? body : null, response);
}

export function client(token?: string, timeout = TIMEOUT_MS) {
  return createClient<paths>({
    headers: token ? { Authorization: `Bearer ${token}` } : {},
    fetch: (request) => exchange(request, timeout),
  });
}

/** The routes that need no token. */
export const api = client();

/** Gives a request's answer, or throws `Refused` or `Unreachable`. Any other error is the app's own. */
export async function answer<T>(
  request: Promise<{ data?: T; error?: unknown; response: Response }>,
): Promise<T> {
  const reply = await request.catch((error) => {
    // What is not JSON came from something else, such as a wifi's sign-in page.
    throw error?.name === "SyntaxError" ? new Unreachable() : error;
  });
  if (reply.response.ok) return reply.data as T;
  const problem = reply.error as Problem | undefined;
  throw problem?.code && problem.status < 500 ? new Refused(problem) : new Unreachable();
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
