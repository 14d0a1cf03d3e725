export function title(game: string): string {
  return `Your turn in ${game}`;
}

export function body(name: string): string {
  return `${name}, the table is waiting for you.`;
}

export const stop = "Stop notices";
export const sendsNone = "This server sends no notifications.";
