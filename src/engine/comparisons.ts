// Sentences that set what a better move brings against what the move made does.
import { count } from "./words.ts";

/** It is given two averages. */
export type Wording = (better: number, played: number) => string;

export const NO_PLAIN_DIFFERENCE =
  "Nothing that can be counted this turn tells the two apart. The hard bot expects more from the turns that follow, going by the games that it learned from.";

function often(share: number): string {
  if (share === 1) return "every time";
  if (share === 0) return "never";
  const tenths = Math.round(share * 10);
  if (tenths === 0) return "hardly ever";
  return tenths === 10 ? "nearly every time" : `about ${count(tenths, "time")} in 10`;
}

/** `deed` follows "It", as in "wins the game". */
export function howOften(deed: string): Wording {
  return (better, played) =>
    better === 1 && played === 0
      ? `It ${deed}, and the move made does not.`
      : `It ${deed} ${often(better)}; the move made ${played === 0 ? "never does" : `does so ${often(played)}`}.`;
}

/** `clause` puts an amount such as "about 2.5 cards" in a sentence, which is then ended with the other amount. */
export function howMany(unit: string, clause: (amount: string) => string, plural?: string): Wording {
  const tenthOf = (value: number): number => Math.round(value * 10) / 10;
  return (better, played) => {
    const about = Number.isInteger(better) ? "" : "about ";
    return `${clause(about + count(tenthOf(better), unit, plural))}, instead of ${tenthOf(played)}.`;
  };
}
