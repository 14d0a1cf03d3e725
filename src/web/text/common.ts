// What a player reads on more than one page.

export const nothingHere = "Nothing here";
export const noSuchPage = "There is no page at this address.";
export const pageDidNotLoad = "This page did not load";
export const checkConnection = "Check the connection.";
export const loading = "Setting the table…";
export const tryAgain = "Try again";
export const allGames = "All games";
export const yes = "Yes";
export const no = "No";
export const close = "Close";
export const enableSound = "Enable sound";
export const soundOn = "Turn sound on";
export const soundOff = "Turn sound off";
export const pageIsOld = "This page is older than its server. Reload it.";
export const unreachable = "The server cannot be reached. Check the connection, and try again.";
export const productName = "Gamenight";
export const playAgainstBots = "Play against bots";
export const playWithFriends = "Play with friends";
export const yourTurn = "Your turn";
export const yourMoves = "Your moves";
export const paused = "Paused";
export const cancel = "Cancel";
export const replay = "Replay";
export const openRecord = "Open a record";
export const reconnecting = "Reconnecting…";

export function tabTitle(page: string): string {
  return `${page} · Gamenight`;
}

export function defaultPlayerName(seat: number): string {
  return `Player ${seat + 1}`;
}
