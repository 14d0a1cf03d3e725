import { useMutation, useQuery } from "@tanstack/react-query";
import { host } from "#host/host.ts";
import { prefer, usePreferences } from "../../widgets/preferences.ts";
import { api } from "../api.ts";
import { queryClient } from "../queries.ts";
import * as text from "../text/turn-notices.ts";
import { canPush, currentSubscription, subscribe } from "./browser-push.ts";

/** How this device can be told: by Web Push under the server's key, or else by the tab, for a reason. */
type Way = { kind: "push"; key: string; isOn: boolean } | { kind: "tab"; reason: keyof typeof text.byTab };

interface TurnNotices {
  /** `undefined` until it is known. */
  way: Way | undefined;
  isOn: boolean;
  /** Why the last request failed. */
  failure: string | undefined;
  /** Notifications were asked for, and could not be had. */
  hasFallenBack: boolean;
  switchTo: (isOn: boolean) => void;
}

async function findWay(table: string, tokens: string[]): Promise<Way> {
  if (!host.hasServer) return { kind: "tab", reason: "site" };
  if (!canPush()) return { kind: "tab", reason: isSecureContext ? "browser" : "no-https" };
  const { key } = await api.pushKey();
  if (key === null) return { kind: "tab", reason: "server" };
  if (Notification.permission === "denied") return { kind: "tab", reason: "blocked" };
  const subscription = await currentSubscription();
  if (!subscription) return { kind: "push", key, isOn: false };
  const answers = await Promise.all(
    tokens.map((token) => api.noticeStatus(table, token, subscription.endpoint)),
  );
  return { kind: "push", key, isOn: answers.some(({ isOn }) => isOn) };
}

async function start(table: string, tokens: string[], key: string, asked: Promise<string>): Promise<void> {
  const permission = await asked;
  if (permission === "denied") return;
  if (permission !== "granted") throw new Error(text.notAnswered);
  const subscription = (await subscribe(key)).toJSON();
  for (const token of tokens) await api.startNotices(table, token, subscription);
}

async function stop(table: string): Promise<void> {
  const subscription = await currentSubscription();
  if (subscription) await api.stopNotices(table, subscription.endpoint);
}

/** `tokens` are those of the people on this device. The server is asked, since a notice's button can stop them too. */
export function useTurnNotices(table: string, tokens: string[]): TurnNotices {
  const { turnInTab } = usePreferences();
  const queryKey = ["turn-notices", table, tokens];
  const query = useQuery({ queryKey, queryFn: () => findWay(table, tokens), refetchOnWindowFocus: true });
  const change = useMutation({
    mutationFn: ({ run }: { isOn: boolean; run: () => Promise<void> }) => run(),
    // Taps are carried out in order.
    scope: { id: "turn-notices" },
    // The reason is shown under the switch, in place of a toast.
    onError: () => undefined,
    onSettled: () => queryClient.invalidateQueries({ queryKey }),
  });
  const way = query.data;

  function switchTo(isOn: boolean): void {
    if (!way) return;
    if (isOn || way.kind === "tab") prefer({ turnInTab: isOn });
    if (way.kind === "tab") return;
    if (!isOn) return change.mutate({ isOn, run: () => stop(table) });
    // Safari asks for permission only from within the tap itself.
    const asked = Notification.requestPermission();
    change.mutate({ isOn, run: () => start(table, tokens, way.key, asked) });
  }

  const isOnNow = way?.kind === "tab" ? turnInTab : way?.isOn === true;
  return {
    way,
    isOn: change.isPending ? change.variables.isOn : isOnNow,
    failure: (change.error ?? query.error)?.message,
    hasFallenBack: change.isError && change.variables.isOn,
    switchTo,
  };
}
