import { z } from "zod";
import { botLevel } from "./requests.ts";

export const failure = z.object({
  message: z.string(),
  field: z.string().optional().describe("The part of the request that is wrong, such as `seats.1.name`."),
});

const seatLink = z.object({ token: z.string(), link: z.string() });

export const createdTable = z.object({
  id: z.string(),
  seats: z.array(seatLink.nullable()),
  links: z.object({ host: z.string(), invite: z.string(), screen: z.string(), watch: z.string() }),
});
export type CreatedTable = z.output<typeof createdTable>;

export const retryTable = z.object({
  id: z.string(),
  seat: z.int(),
  token: z.string(),
  hostToken: z.string(),
});
export type RetryTable = z.output<typeof retryTable>;

export const tableSummary = z.object({
  id: z.string(),
  game: z.string(),
  status: z.enum(["waiting", "playing", "over"]),
  seq: z.int(),
  seats: z.array(z.object({ name: z.string().nullable(), bot: botLevel.nullable() })),
  outcome: z.object({ winners: z.array(z.int()), ending: z.string() }).nullable(),
  waitingOn: z.array(z.int()),
  halt: z.enum(["paused", "stopped"]).nullable(),
  soloResult: z
    .union([
      z.object({ ending: z.enum(["won", "lost"]), rounds: z.int() }),
      z.object({ ending: z.literal("resigned") }),
    ])
    .optional()
    .describe("How a rung or a game of the day ended for its player."),
});
export type TableSummary = z.output<typeof tableSummary>;

const audience = z.enum(["local-network", "private-network", "internet"]);
export type Audience = z.output<typeof audience>;

const networkControls = z.object({
  addresses: z.array(z.string()).describe("The machine's network addresses, the likeliest first."),
  chosenAddress: z.string().nullable(),
  hasHadVisitor: z.boolean().describe("Whether another device has connected since the server started."),
  tunnel: z.string().nullable(),
});
export type NetworkControls = z.output<typeof networkControls>;

export const sharing = z.object({
  address: z.string().describe("Where other devices find this server."),
  reach: z.enum(["this-machine", "network"]),
  canOpenLan: z.boolean(),
  audience: audience.optional().describe("Who can open the links, where other devices can."),
  controls: networkControls.optional().describe("Only for someone at the server's own machine."),
  watch: z.string(),
  screen: z.string().nullable(),
  invite: z.string().nullable(),
  joinCode: z.string().nullable(),
});
export type Sharing = z.output<typeof sharing>;

export const commandResult = z.object({
  token: z.string().optional().describe("The person's new token, after a claim, a wait or a reissue."),
  next: z
    .string()
    .optional()
    .describe("The new table's id, after the next game or a rematch that has started."),
});
export type CommandResult = z.output<typeof commandResult>;

export const invitation = z.object({ id: z.string(), token: z.string() });
export type Invitation = z.output<typeof invitation>;

export const hint = z.object({
  label: z.string(),
  action: z.looseObject({ type: z.string() }),
  why: z.string(),
});
export type Hint = z.output<typeof hint>;

const optionValue = z.union([z.string(), z.number(), z.boolean()]);

const soloSetUp = z.object({
  seats: z.array(z.object({ name: z.string(), bot: botLevel }).nullable()),
  options: z.record(z.string(), z.union([optionValue, z.array(optionValue)])),
  terms: z.string(),
});

const ladder = z.object({
  rungs: z.array(
    soloSetUp.extend({ id: z.string(), opponent: z.string(), title: z.string(), line: z.string() }),
  ),
  daily: z.array(soloSetUp),
});

export const catalogueEntry = z.object({
  id: z.string(),
  title: z.string(),
  summary: z.string(),
  playerCounts: z.array(z.int()),
  suggestedPlayers: z.int(),
  bots: z.array(botLevel),
  ladder: ladder.optional(),
  options: z.record(
    z.string(),
    z.object({
      label: z.string(),
      help: z.string(),
      choices: z.array(z.object({ value: optionValue, label: z.string() })),
      default: optionValue,
      perSeat: z.boolean().optional(),
      explainsSeats: z.boolean().optional(),
      houseRule: z.boolean().optional(),
      playerCounts: z.array(z.int()).optional(),
    }),
  ),
});
export type CatalogueEntry = z.output<typeof catalogueEntry>;
