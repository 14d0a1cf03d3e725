// What a player reads around a game in play. Each game has its own labels and log lines.
import type { ReactNode } from "react";
import type { BotLevel } from "../../engine/game.ts";
import type { Award } from "../../engine/story.ts";
import { allOf, count } from "../../engine/words.ts";
import type { Reaction } from "../../protocol/live.ts";

export const notDrawn = "The board could not be drawn. You can still play from the moves below.";
export const boardInWords = "The board in words";
export const shortcuts = "Shortcuts";
export const goToMoves = "Go to the list of moves";
export const askAboutBoard = "Ask about the board";
export const captionsOn = "On";
export const captionsLarge = "Large";
export const captionsWhenSilent = "Only when silent";
export const volume = "Volume";
export const music = "Music";
export const voice = "Voice";
export const voiceBuiltIn = "The game's own";
export const voiceOfDevice = "This device's";
export const captions = "Captions for speech";
export const back = "Back";
export const goToNextGame = "Go to the next game";
export const rematch = "Rematch";
export const nextGame = "Next game";
export const suggestGame = "Suggest a game";
export const startWithoutWaiting = "Start without waiting";
export const notReady = "Not ready after all";
export const botsAreFinishing = "Everyone has resigned, so the bots are finishing the game.";
export const startedWithoutYou = "This game began before you came, so you are watching.";
export const joinNextGame = "Join the next game";
export const inNextGame = "You are watching this game, and are on the list for the next.";
export const inviteToNextGame = "Invite to the next game";
export const downloadRecord = "Download the record";
export const gameOver = "Game over";
export const story = "The story of the game";
export const turningPoint = "The turning point";
export const GOOD_SPORT = { title: "Good sport", sentence: "Sat down to play." };
export const pictureFailed = "This browser could not draw the picture.";
export const savePicture = "Save as a picture";
export const scoreboard = "Scoreboard";
export const hint = "Hint";
export const thinking = "Thinking…";
export const playHint = "Play it";
export const closeHint = "Close the hint";
export const clockStartsIn = "The clock starts in";
export const takeSeatBack = "Take my seat back";
export const someoneAway = "Someone is away.";
export const stoppedForTonight = "Stopped for tonight";
export const gameSaved = "The game is saved. Where you left it:";
export const ready = "Ready to go on";
export const goOnWithoutWaiting = "Go on without waiting";
export const playOn = "Play on";
export const backToTable = "Back to the table";
export const skipAnimation = "Skip the animation";
export const skipToMyTurn = "Skip to my turn";
export const rollForMe = "Roll for me";
export const rollForMeHelp = "This device makes every press that gives you no choice.";
export const rollForMeTip = "Tired of rolling? Turn on Roll for me in the table menu.";
export const undo = "Undo";
export const howToPlay = "How to play";
export const tableMenu = "Table menu";
export const log = "What happened";
export const showEarlier = "Show earlier lines";
export const wholeLog = "The whole log";
export const moveDevice = "Move to another device";
export const handToBot = "Hand to a bot";
export const newLink = "New link";
export const newLinkQuestion = "The old link will stop working. Go on?";
export const players = "Players";
export const resigned = "resigned";
export const standIn = "a bot is playing";
export const onThisDevice = "on this device";
export const connected = "connected";
export const away = "away";
export const stopped = "Stopped";
export const watching = "Watching";
export const timeLeft = "Time left for this move";
export const result = "Result";
export const deleteTable = "Delete this table";
export const deleteQuestion = "Delete it for everyone, for good?";
export const thisTable = "This table";
export const pause = "Pause";
export const stop = "Stop for tonight";
export const lookBack = "Look back";
export const inviteSpectator = "Invite a spectator";
export const showOnTv = "Show on a TV";
export const showWholeGame = "Show the whole game";
export const asController = "Use as a controller";
export const resign = "Resign";
export const resignQuestion = "Leave this game for good?";
export const cannotOpen = "This table cannot be opened";
export const placeIsGone =
  "Your seat has moved to another phone, or the host has freed it. To play here again, ask the host for a new link.";
export const boardDidNotLoad = "The board did not load";
export const sending = "Sending your move…";
export const noMovesYet = "Your moves will appear here";
export const noMoreMoves = "No more moves";
export const react = "Send a reaction";
export const reactions = "Reactions and bots' lines";
export const reactionsShown = "Shown";
export const reactionsMuted = "Muted";
export const REACTION_NAMES: Record<Reaction, string> = {
  cheer: "Bravo",
  laugh: "Ha ha",
  gasp: "Gasp",
  groan: "Oh no",
  heart: "Love it",
};
export const openSeat = "Open seat";

export function showMySecrets(name: string): string {
  return `I am ${name}: show me`;
}

export function secretsTitle(name: string): string {
  return `For ${name} only`;
}

export function secretsWarning(name: string): string {
  return `This can give away ${name}'s secrets. Everyone else, look away.`;
}

export function winners(names: string[]): string {
  if (names.length === 0) return "Nobody wins";
  return names.length === 1 ? `${allOf(names)} wins` : `${allOf(names)} win`;
}

export function award({ title, sentence }: Award): string {
  return `${title} · ${sentence}`;
}

export function pictureFooter(day: Date): string {
  return `Gamenight · ${day.toLocaleDateString(undefined, { dateStyle: "long" })}`;
}

export function tonight(games: number): string {
  return `Tonight, after ${count(games, "game")}`;
}

export function wins(amount: number): string {
  return count(amount, "win");
}

export function botPlaysFor(name: string): string {
  return `A bot is playing for ${name}.`;
}

export function waitingFor(names: string[]): string {
  return names.length > 0 ? `Waiting for ${allOf(names)}.` : "Waiting for the host.";
}

export function hasBeenAway(name: string): string {
  return `${name} has been away for a while.`;
}

export function readyForRematch(names: string[]): string {
  return names.length === 1
    ? `${allOf(names)} is ready for a rematch.`
    : `${allOf(names)} are ready for a rematch.`;
}

export function wouldLike(names: string[], game: string): string {
  return `${allOf(names)} would like ${game}.`;
}

export function waitingForSeats(names: string[]): string {
  return `Waiting for the next game: ${allOf(names)}`;
}

export function spectators(amount: number): string {
  return count(amount, "spectator");
}

export function bot(level: BotLevel): string {
  return `${level} bot`;
}

export function awayPlayer(name: string): string {
  return `${name} (away)`;
}

export function toPlay(names: string[]): string {
  return `${allOf(names)} to play`;
}

export function watchingToPlay(names: string[]): string {
  return `Watching · ${allOf(names)} to play`;
}

export function edition(name: ReactNode): ReactNode {
  return <>Edition: {name}</>;
}

export function secondsLeft(seconds: number): string {
  return `${seconds}s`;
}

export function resignAs(name: string): string {
  return `Resign as ${name}`;
}

export function movesFor(name: string): string {
  return `Moves for ${name}`;
}

export function showSecretMoves(name: string): string {
  return `Show ${name}'s secret moves`;
}

export function yourTurnIn(game: string): string {
  return `Your turn · ${game}`;
}

export const chooseStep = "Choose a step";
export const stepHelp =
  "Do what the card says, one step at a time. Anything that the menu lacks is for the players to settle.";
export const applyStep = "Do this";
