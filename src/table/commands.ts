import type { Command } from "../protocol/requests.ts";
import * as controls from "./controls.ts";
import { addSeat, claimSeat, removeSeat, setSeat } from "./lobby.ts";
import type { Change } from "./log.ts";
import { authorise } from "./permissions.ts";
import { choosePortrait, renamePerson } from "./people.ts";
import * as seating from "./seating.ts";
import type { TableState } from "./table-state.ts";
import { requirePerson, requireSeat, type Role, roleOf } from "./tokens.ts";

/** The commands that are one step of the table that they are sent to. */
export type StepCommand = Exclude<Command, { type: "rematch" | "next-game" | "delete" | "skip" }>;

export interface CommandRequest {
  tokenHash: string | null;
  command: StepCommand;
  /** For the person whom a claim, a wait or a reissue is for. */
  newTokenHash: string;
  /** Stored with the step, if the client gave the command an id. */
  actionId: string | undefined;
}

function changeFor(table: TableState, role: Role, { command, newTokenHash }: CommandRequest): Change | null {
  const { game } = table;
  const { inLobby } = seating;
  switch (command.type) {
    case "claim":
      return inLobby(table, (config) => claimSeat(config, command.name, newTokenHash, command.seat));
    case "wait":
      return seating.waitForSeat(table, command.name, newTokenHash);
    case "rename":
      return inLobby(table, (config) => renamePerson(config, requirePerson(role), command.name));
    case "portrait":
      return { config: choosePortrait(table.config, requirePerson(role), command.portrait) };
    case "leave":
      return seating.leave(table, requirePerson(role));
    case "sit":
      return seating.sit(table, role, command.person, command.seat);
    case "make-host":
      return seating.makeHost(table.config, command.person);
    case "add-seat":
      return inLobby(table, (config) => addSeat(game, config));
    case "remove-seat":
      return inLobby(table, (config) => removeSeat(game, config, command.seat));
    case "set-seat":
      return inLobby(table, (config) => setSeat(game, config, command.seat, command.bot));
    case "configure":
      return seating.configure(table, command);
    case "start":
      return seating.start(table);
    case "reissue":
      return seating.reissue(table.config, command.seat, newTokenHash);
    case "wish":
      return seating.wish(table, requirePerson(role), command.game);
    case "ready":
      return table.match
        ? controls.readyToGoOn(table, requireSeat(role))
        : seating.readyToStart(table.config, requirePerson(role));
    case "pause":
      return controls.halt(table, role, "paused");
    case "stop":
      return controls.halt(table, role, "stopped");
    case "resume":
      return controls.resume(table, role);
    case "undo":
      return controls.undo(table, requireSeat(role), command.seq);
    case "resign":
      return controls.resign(table, requireSeat(role));
    case "stand-in":
      return controls.standIn(table, role, command.seat);
    case "take-back":
      return controls.takeBack(table.config, requireSeat(role));
  }
}

/** A command that was sent before, or that asks for what is already so, changes nothing. */
export function decideCommand(table: TableState, request: CommandRequest): Change | null {
  const { tokenHash, command, actionId } = request;
  if (actionId !== undefined && table.log.stepOfRecentAction(actionId) !== undefined) return null;
  const hasLeft = table.config.people.some((person) => person.hasLeft && person.tokenHash === tokenHash);
  if (command.type === "leave" && hasLeft) return null;
  const role = roleOf(table.config, tokenHash);
  authorise(table, role, command);
  const change = changeFor(table, role, request);
  return change && { ...change, actionId };
}
