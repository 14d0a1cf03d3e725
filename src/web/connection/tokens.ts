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

/**
 * The tokens that a tab starts with. A link comes first, then the tab's history, then the browser's storage.
 * Whoever comes as the host or as a guest gets back all that this browser has held: their seats, and the host's
 * powers. The links of a seat, the shared screen and a spectator say exactly what is wanted.
 */
export function startingTokens({ inLink, inHistory, inStorage }: TokenSources): string[] {
  if (inLink === WATCH) return [];
  const [seats, host] = [tokensOfKind(inStorage, "seat"), tokensOfKind(inStorage, "host")];
  if (isKind(inLink, "seat")) return [inLink, ...host];
  const brought = inLink === "" ? inHistory : [inLink];
  if (!brought) return inStorage.filter((token) => !(seats.length > 0 && isKind(token, "screen")));
  const isHostOrGuest =
    brought.length > 0 && brought.every((token) => isKind(token, "host") || isKind(token, "invite"));
  return isHostOrGuest ? [...new Set([...brought, ...host, ...seats])] : brought;
}

interface Connection {
  token: string | undefined;
  /** It has no token, but its tab has seats, so it is not counted as a spectator. */
  seated: boolean;
}

/**
 * A tab opens one connection per person. If it holds several, or none, it first opens one that is sent no secrets.
 * The board is drawn from the first connection's view. A host at the shared screen also connects as the host, so
 * that the table knows that they are here.
 */
export function connectionsFor(tokens: string[]): Connection[] {
  const people = tokensOfKind(tokens, "seat").map((token) => ({ token, seated: false }));
  if (people.length === 1) return people;
  const [screen] = tokensOfKind(tokens, "screen");
  const [host] = tokensOfKind(tokens, "host");
  const token = screen ?? host ?? tokens.find((other) => !isKind(other, "seat"));
  const hostAtScreen = screen && host ? [{ token: host, seated: false }] : [];
  return [{ token, seated: people.length > 0 && token === undefined }, ...people, ...hostAtScreen];
}
