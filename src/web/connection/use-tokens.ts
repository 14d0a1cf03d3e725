import { useCallback, useEffect, useState } from "react";
import * as z from "zod/mini";
import { isKind, WATCH } from "../../protocol/roles.ts";
import { recallTable } from "../remembered.ts";

const tabState = z.object({ tokens: z.array(z.string()) });

/** A link decides what a tab is. Without one, it is what it was before a reload, or what the browser remembers. */
function currentTokens(id: string): string[] {
  const given = location.hash.slice(1);
  const remembered = recallTable(id)?.tokens ?? [];
  if (given === WATCH) return [];
  if (isKind(given, "seat")) return [given, ...remembered.filter((token) => isKind(token, "host"))];
  if (given !== "") return [given];
  const hasSeat = remembered.some((token) => isKind(token, "seat"));
  const asPlayer = remembered.filter((token) => !(hasSeat && isKind(token, "screen")));
  return tabState.safeParse(history.state).data?.tokens ?? asPlayer;
}

export type TokenChange = (change: (tokens: string[]) => string[]) => void;

/** The tokens that this tab holds. They leave the address bar, so that sharing it gives no seat away. */
export function useTokens(id: string): [string[], TokenChange] {
  const [tokens, setTokens] = useState(() => currentTokens(id));
  useEffect(() => history.replaceState({ tokens }, "", location.pathname), [tokens]);
  useEffect(() => {
    const follow = (): void => setTokens(currentTokens(id));
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, [id]);
  return [tokens, useCallback<TokenChange>((change) => setTokens((held) => [...new Set(change(held))]), [])];
}
