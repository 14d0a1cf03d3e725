import { isKind, type TokenKind, WATCH } from "../../protocol/roles.ts";

const MOST_POWERFUL_FIRST: TokenKind[] = ["host", "seat", "invite", "screen"];

export function tokensOfKind(tokens: string[], kind: TokenKind): string[] {
  return tokens.filter((token) => isKind(token, kind));
}

export function mostPowerful(tokens: string[]): string | undefined {
  return MOST_POWERFUL_FIRST.flatMap((kind) => tokensOfKind(tokens, kind))[0];
}

interface TokenSources {
  /** What follows the `#` in the address, or "". */
  inLink: string;
  /** What this tab held before a reload, or was given by the page before. */
  inHistory: string[] | undefined;
  /** What any tab of this browser has held at this table. */
  inStorage: string[];
}

/** The tokens that a tab starts with. A link comes first, then the tab's history, then the browser's storage. */
export function startingTokens({ inLink, inHistory, inStorage }: TokenSources): string[] {
  if (inLink === WATCH) return [];
  if (isKind(inLink, "seat")) return [inLink, ...tokensOfKind(inStorage, "host")];
  if (inLink !== "") return [inLink];
  const hasSeat = inStorage.some((token) => isKind(token, "seat"));
  return inHistory ?? inStorage.filter((token) => !(hasSeat && isKind(token, "screen")));
}

interface Connection {
  token: string | undefined;
  /** It has no token, but its tab has seats, so it is not counted as a spectator. */
  seated: boolean;
}

/**
 * A tab opens one connection per seat. If it holds several seats, or none, it first opens one that is sent no
 * secrets. The board is drawn from the first connection's view.
 */
export function connectionsFor(tokens: string[]): Connection[] {
  const seats = tokensOfKind(tokens, "seat").map((token) => ({ token, seated: false }));
  if (seats.length === 1) return seats;
  const token = tokensOfKind(tokens, "screen")[0] ?? tokens.find((other) => !isKind(other, "seat"));
  return [{ token, seated: seats.length > 0 && token === undefined }, ...seats];
}
