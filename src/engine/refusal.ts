export type RefusalKind = "invalid" | "forbidden" | "missing" | "conflict" | "unavailable";

/** Bad input, with a message meant for the person who gave it. Any other error is a fault of ours. */
export class Refusal extends Error {
  override readonly name = "Refusal";

  constructor(
    message: string,
    readonly kind: RefusalKind = "invalid",
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

const alternatives = new Intl.ListFormat("en-GB", { type: "disjunction" });

/** "a, b or c", for a message that lists what is allowed. */
export function oneOf(choices: readonly (string | number | boolean)[]): string {
  return alternatives.format(choices.map(String));
}
