import * as z from "zod/mini";
import { Signal, useSignal } from "../../widgets/signal.ts";
import { forget, recall, remember, rememberedKeys } from "../../widgets/storage.ts";

const CLUB = "club.";
const changes = new Signal(0);

const rememberedClub = z.object({
  id: z.string(),
  name: z.string(),
  /** The club's own, if this is its host's device. */
  token: z.optional(z.string()),
  /** One for each member who plays on this device. */
  keys: z.array(z.object({ member: z.number(), key: z.string() })),
  /** The last table of the club's that this device was at. */
  table: z.optional(z.string()),
  seenAt: z.number(),
});
export type RememberedClub = z.output<typeof rememberedClub>;

export function recallClub(id: string | undefined): RememberedClub | undefined {
  return id === undefined ? undefined : recall(CLUB + id, rememberedClub);
}

/** As `recallClub`, and draws again when this page remembers more. */
export function useRememberedClub(id: string | undefined): RememberedClub | undefined {
  useSignal(changes);
  return recallClub(id);
}

/** Latest first. */
export function recallClubs(): RememberedClub[] {
  const keys = rememberedKeys().filter((key) => key.startsWith(CLUB));
  return keys.flatMap((key) => recall(key, rememberedClub) ?? []).sort((a, b) => b.seenAt - a.seenAt);
}

export function rememberClub(id: string, change: Partial<RememberedClub>): void {
  remember(CLUB + id, { id, name: "", keys: [], ...recallClub(id), ...change, seenAt: Date.now() });
  changes.set(changes.get() + 1);
}

/** With no key, this device is no longer that member's. */
export function rememberKey(id: string, member: number, key: string | null): void {
  const others = recallClub(id)?.keys.filter((held) => held.member !== member && held.key !== key) ?? [];
  rememberClub(id, { keys: key === null ? others : [...others, { member, key }] });
}

/** After a merge, this device's key for one member is a key for the other. */
export function passKeyOn(id: string, from: number, to: number): void {
  const held = recallClub(id)?.keys.find(({ member }) => member === from);
  if (held) rememberKey(id, to, held.key);
}

export function forgetClub(id: string): void {
  forget(CLUB + id);
}

/** The one that may do the most is first. */
export function tokensOf(club: RememberedClub | undefined): string[] {
  return [club?.token ?? [], club?.keys.map(({ key }) => key) ?? []].flat();
}
