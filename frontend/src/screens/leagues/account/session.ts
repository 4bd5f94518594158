import { signal } from "@preact/signals";
import { client } from "../../../api/client";
import type { Api } from "../../../api/types";
import { keep, recall } from "../../../storage";

interface Session {
  token: string;
  username: string;
}

/** The account signed in on this phone. */
export const session = signal(recall<Session | null>("account", null));

export function signIn({ token, account }: Api<"SignedIn">): void {
  session.value = { token, username: account.username };
  keep("account", session.value);
}

export function signOut(): void {
  session.value = null;
  keep("account", undefined);
}

/** Carries the account's token, or else asks as a visitor. A token that no longer works signs the phone out. */
export function accountClient(timeout?: number) {
  const token = session.peek()?.token;
  return client(token, timeout, {
    onResponse({ response }) {
      if (response.status === 401 && token === session.peek()?.token) signOut();
    },
  });
}
