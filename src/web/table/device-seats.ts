import type { Seat } from "../../engine/game.ts";
import type { Frame, PersonInfo, Presence } from "../../protocol/messages.ts";
import type { Command } from "../../protocol/requests.ts";
import type { CatalogueEntry, CommandResult } from "../../protocol/responses.ts";
import type { Feed } from "../connection/feed.ts";
import type { LiveFeed } from "../connection/use-feeds.ts";
import type { TokenChange } from "../connection/use-tokens.ts";
import * as text from "../text/table.tsx";
import type { Displayed } from "./playback.ts";

export interface HeldSeat {
  seat: Seat;
  token: string;
  frame: Frame;
  live: LiveFeed;
}

export interface HeldPerson extends PersonInfo {
  token: string;
  feed: Feed;
}

/** The people, seats and tokens that this tab holds at a table, and the commands that it can send. */
export interface DeviceSeats {
  id: string;
  game: CatalogueEntry;
  games: CatalogueEntry[];
  /** The connection whose view is displayed, and its latest frame. */
  primary: LiveFeed;
  frame: Frame;
  presence: Presence;
  /** Those on this device, with a seat or waiting for one. */
  people: HeldPerson[];
  seats: HeldSeat[];
  isHost: boolean;
  /** Whether this device may start games and choose them: the host's may, and any once the host has long been away. */
  mayLead: boolean;
  isScreen: boolean;
  tokens: string[];
  /** The token that may do the most. */
  bestToken: string | undefined;
  changeTokens: TokenChange;
  /** Sends a command with the token given, or else the best one. */
  send: (command: Command, token?: string) => Promise<CommandResult>;
  /** These people leave a lobby, and the device holds the `kept` tokens instead. */
  giveUp: (leaving: string[], kept: string[]) => Promise<void>;
  /** As `send`, and shows the reason if it is refused. */
  sendOrToast: (command: Command, token?: string) => void;
}

export function nameOf({ table }: Frame, seat: Seat): string {
  return table.seats[seat]?.name ?? text.openSeat;
}

/** Who is to play. Against a wall clock, moves do not wait for the events before them to be shown, so neither does this. */
export function awaitedSeats({ frame, seats }: DeviceSeats, displayed: Displayed | null): Seat[] {
  if (frame.table.halt || !displayed) return [];
  if (frame.table.wallClock) return frame.waitingOn;
  // A seat here that has ended its turn is not told to play while that move is still being shown.
  const hasFinished = (seat: Seat): boolean =>
    seats.some((held) => held.seat === seat) && !frame.waitingOn.includes(seat);
  return displayed.waitingOn.filter((seat) => !hasFinished(seat));
}
