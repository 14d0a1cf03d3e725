import { Refusal } from "../engine/refusal.ts";
import type { Hint } from "../protocol/responses.ts";
import { isRunning } from "../table/table-state.ts";
import { hashOfToken, roleOf, seatOf } from "../table/tokens.ts";
import type { Service } from "./service.ts";

/** The bot is told only what a bot in that seat would be, so a hint gives away nothing. */
export async function hintFor(
  service: Service,
  id: string,
  token: string | undefined,
  client: string,
): Promise<Hint> {
  const { config, match } = (await service.tables.open(id)).state();
  const seat = seatOf(roleOf(config, hashOfToken(token)));
  if (seat === null) throw new Refusal("Only a player can ask for a hint.", "forbidden");
  if (!config.hints) throw new Refusal("Hints are turned off at this table.", "forbidden");
  const prompt = match && isRunning(match) && match.referee.prompt(match.position, seat);
  if (!prompt) throw new Refusal("You have no move to make now.", "conflict");
  const hint = await service.hint(match.loaded, prompt, client);
  if (hint === null) throw new Refusal("There is nothing that you need to do now.", "conflict");
  await service.store.clubs.markHinted(id).catch((fault: unknown) => service.report(fault, id));
  const { action, why } = hint;
  return { label: match.referee.rules.label(match.position.state, seat, action), action: { ...action }, why };
}
