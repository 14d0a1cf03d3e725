import { messageOf } from "../api.ts";
import { Signal } from "../../widgets/signal.ts";

const SHOWN_FOR = 6000;

export const currentToast = new Signal<{ message: string } | null>(null);

export function toast(message: string): void {
  const shown = { message };
  currentToast.set(shown);
  setTimeout(() => currentToast.get() === shown && currentToast.set(null), SHOWN_FOR);
}

/** Lets work run on, and shows its reason if it fails. */
export function attempt(work: Promise<unknown>): void {
  work.catch((fault: unknown) => toast(messageOf(fault)));
}
