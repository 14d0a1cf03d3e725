import { useSyncExternalStore } from "react";
import { localDate } from "./days.ts";

const CHECK_EVERY = 10_000;

/** A timer set for midnight would be wrong after a sleep, or a change of time zone. */
function subscribe(check: () => void): () => void {
  const timer = setInterval(check, CHECK_EVERY);
  document.addEventListener("visibilitychange", check);
  return () => {
    clearInterval(timer);
    document.removeEventListener("visibilitychange", check);
  };
}

export function useToday(): string {
  return useSyncExternalStore(subscribe, () => localDate());
}
