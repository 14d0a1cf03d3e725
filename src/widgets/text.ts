// What a player reads in the widgets. They are shared with the games, so they cannot use the shell's `text/`.

export const board = "Board";
export const players = "Players";
export const toPlay = "to play";
export const position = "Position";
export const none = "none";
export const reconstructed = "reconstructed";
export const rulingsHeading = "Where the rulebook is silent or unclear";
export const ourRulings = "our rulings";

export function unplayableVideo(file: string): string {
  return `This browser cannot play ${file}. Try MP4 or WebM.`;
}

export const EDITOR = {
  fewer: (what: string) => `${what}: one fewer`,
  more: (what: string) => `${what}: one more`,
  remove: (what: string) => `Remove ${what}`,
  nth: (what: string, number: number) => `${what} ${number}`,
  tool: "Touch the board to put",
  slide: "Slide the board sideways to see all of it.",
  choose: "Choose…",
};
