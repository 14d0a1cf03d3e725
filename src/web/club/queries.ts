import { queryOptions, type UseQueryOptions } from "@tanstack/react-query";
import type { ClubNow } from "../../protocol/clubs.ts";
import { ApiError } from "../../protocol/transport.ts";
import { api } from "../api.ts";

const POLL_EVERY = 4000;

export function isMissing(fault: unknown): boolean {
  return fault instanceof ApiError && fault.isMissing;
}

/** Asks with each token in turn, since any of them may have been replaced. */
export async function withFirstThatOpens<Answer>(
  [token = "", ...others]: string[],
  ask: (token: string) => Promise<Answer>,
): Promise<Answer> {
  try {
    return await ask(token);
  } catch (fault) {
    if (others.length === 0 || !isMissing(fault)) throw fault;
    return withFirstThatOpens(others, ask);
  }
}

export function clubNowQuery(
  id: string,
  tokens: string[],
): UseQueryOptions<ClubNow, Error, ClubNow, string[]> {
  return queryOptions({
    queryKey: ["club", id, "now", ...tokens],
    queryFn: () => withFirstThatOpens(tokens, (token) => api.clubNow(id, token)),
    refetchInterval: ({ state }) => !isMissing(state.error) && POLL_EVERY,
    gcTime: 0,
  });
}
