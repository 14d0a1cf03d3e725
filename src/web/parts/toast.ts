import { messageOf } from "../api.ts";
import { Signal } from "../../widgets/signal.ts";

const SHOWN_FOR = 6000;

export const currentToast = new Signal<{ message: string } | null>(null);

export function toast(message: string): void {
  const shown = { message };
  currentToast.set(shown);
  setTimeout(() => currentToast.get() === shown && currentToast.set(null), SHOWN_FOR);
}

/** Does not wait for the work, and shows the error in a toast if it fails. */
export function toastOnFailure(work: Promise<unknown>): void {
  work.catch((fault: unknown) => toast(messageOf(fault)));
}
