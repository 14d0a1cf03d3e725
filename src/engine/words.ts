/** "1 card", "2 cards". */
export function count(amount: number, singular: string, plural = `${singular}s`): string {
  return `${amount} ${amount === 1 ? singular : plural}`;
}

/** "once", "twice", "3 times". */
export function times(amount: number): string {
  return ["once", "twice"][amount - 1] ?? `${amount} times`;
}

const conjunction = new Intl.ListFormat("en-GB");

/** "a, b and c". */
export function allOf(items: readonly string[]): string {
  return conjunction.format(items);
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "Name: text". A name that is only the text's first words is left out. */
export function withTitle(name: string, text: string): string {
  return text.startsWith(name.replace(/…$/, "")) ? text : `${name}: ${text}`;
}
