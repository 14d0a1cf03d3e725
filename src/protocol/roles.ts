/** A token opens with its kind, so a page knows what it holds without asking. A `seat` token is a person's. */
export const TOKEN_PREFIXES = {
  seat: "s-",
  host: "h-",
  screen: "t-",
  invite: "i-",
  club: "c-",
  member: "m-",
};

export type TokenKind = keyof typeof TOKEN_PREFIXES;

export function isKind(token: string, kind: TokenKind): boolean {
  return token.startsWith(TOKEN_PREFIXES[kind]);
}

export function tokenIn(link: string): string {
  return new URL(link).hash.slice(1);
}

/** The fragment of a spectator's link, which keeps a browser from using the seats it remembers. */
export const WATCH = "watch";

/** The one refusal after which a page forgets a token. */
export const WRONG_TOKEN =
  "This link's token does not open this table. It may have been replaced: ask the host for a new link.";
