import * as z from "zod/mini";
import { Signal, useSignal } from "./signal.ts";
import { recall, remember } from "./storage.ts";

const schema = z.object({
  muted: z.catch(z.boolean(), false),
  volume: z.catch(z.number().check(z.gte(0), z.lte(1)), 1),
  /** The music's share of `volume`. */
  music: z.catch(z.number().check(z.gte(0), z.lte(1)), 0.4),
  voice: z.catch(z.enum(["built-in", "device"]), "built-in"),
  /** With `when-silent`, spoken lines are captioned only while they cannot be heard. */
  captions: z.catch(z.enum(["on", "large", "when-silent"]), "on"),
  rollForMe: z.catch(z.boolean(), false),
  /** Whether a table's tab says, in its title and icon, that the game is waiting on this device. */
  turnInTab: z.catch(z.boolean(), true),
  /** Whether this device has been told of Roll for me. */
  knowsRollForMe: z.catch(z.boolean(), false),
});

export type Preferences = z.output<typeof schema>;

/** This device's own settings, the same at every table. */
export const preferences = new Signal<Preferences>(recall("preferences", schema) ?? schema.parse({}));

export function prefer(change: Partial<Preferences>): void {
  preferences.set({ ...preferences.get(), ...change });
  remember("preferences", preferences.get());
}

export function usePreferences(): Preferences {
  return useSignal(preferences);
}
