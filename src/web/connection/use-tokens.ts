import { useCallback, useEffect, useState } from "react";
import * as z from "zod/mini";
import { recallTable } from "../remembered.ts";
import { startingTokens } from "./tokens.ts";

const tabState = z.object({ tokens: z.array(z.string()) });

function currentTokens(id: string): string[] {
  // A turn notice may lead to a later game of the night, which this browser has not opened yet.
  const earlier = new URLSearchParams(location.search).get("after");
  const remembered = recallTable(id) ?? (earlier === null ? undefined : recallTable(earlier));
  return startingTokens({
    inLink: location.hash.slice(1),
    inHistory: tabState.safeParse(history.state).data?.tokens,
    inStorage: remembered?.tokens ?? [],
  });
}

export type TokenChange = (change: (tokens: string[]) => string[]) => void;

/** The tokens that this tab holds. They leave the address bar, so that sharing it gives no seat away. */
export function useTokens(id: string): [string[], TokenChange] {
  const [tokens, setTokens] = useState(() => currentTokens(id));
  useEffect(() => {
    history.replaceState({ tokens }, "", location.pathname + location.search);
  }, [tokens]);
  useEffect(() => {
    const follow = (): void => setTokens(currentTokens(id));
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, [id]);
  return [tokens, useCallback<TokenChange>((change) => setTokens((held) => [...new Set(change(held))]), [])];
}
