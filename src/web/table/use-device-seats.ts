import { useQuery } from "@tanstack/react-query";
import { useEffect, useEffectEvent, useRef, useState } from "react";
import { useLocation } from "wouter";
import type { Frame, PersonId } from "../../protocol/messages.ts";
import { isKind, WRONG_TOKEN } from "../../protocol/roles.ts";
import { mostPowerful, tokensOfKind } from "../connection/tokens.ts";
import { type Send, useCommands } from "../connection/use-commands.ts";
import { useFeeds } from "../connection/use-feeds.ts";
import { useTokens } from "../connection/use-tokens.ts";
import { forgetToken, recallTable, rememberSummary, rememberTable } from "../remembered.ts";
import { toastOnFailure, toast } from "../parts/toast.ts";
import { gamesQuery } from "../queries.ts";
import { placeIsGone } from "../text/table.tsx";
import type { HeldPerson, HeldSeat, DeviceSeats } from "./device-seats.ts";

/** Goes to the next table if it is created while this page is open, or if this one was left unfinished for it. */
function useFollowNextTable(frame: Frame | null | undefined, tokens: string[]): void {
  const [, navigate] = useLocation();
  const next = frame?.table.next;
  const isOver = frame?.status === "over";
  const firstSeen = useRef(next);
  useEffect(() => {
    if (firstSeen.current === undefined) firstSeen.current = next;
    if (!next || (isOver && next === firstSeen.current)) return;
    navigate(`/table/${next}`, { state: { tokens }, replace: !isOver });
  }, [next, isOver, tokens, navigate]);
}

/**
 * Once others are at the table, the first person on the host's device becomes the host in their own right. The
 * table then knows when the host is here, and their link takes the host's powers to another device.
 */
function useBecomeHost(
  frame: Frame | null | undefined,
  people: HeldPerson[],
  tokens: string[],
  send: Send,
): void {
  const [hostToken] = tokensOfKind(tokens, "host");
  const everyone = frame?.table.people ?? [];
  const hasGuests = everyone.length > tokensOfKind(tokens, "seat").length;
  const isWanted = hostToken !== undefined && hasGuests && !everyone.some(({ isHost }) => isHost);
  const person = isWanted ? people[0]?.id : undefined;
  const become = useEffectEvent((id: PersonId) =>
    toastOnFailure(send({ type: "make-host", person: id }, hostToken)),
  );
  useEffect(() => {
    if (person !== undefined) become(person);
  }, [person]);
}

/** Notes what the home page needs to list this table with no server: whenever its seats or its status change. */
function useRememberSummary(id: string, frame: Frame | null | undefined): void {
  const keep = useEffectEvent(() => {
    if (!frame) return;
    const { status, outcome, waitingOn, table } = frame;
    const { game, seats, halt } = table;
    rememberSummary(id, { game, status, seats, outcome, waitingOn, halt: halt?.kind ?? null });
  });
  useEffect(() => keep(), [frame?.table, frame?.status]);
}

export function useDeviceSeats(id: string): {
  device?: DeviceSeats;
  failure?: string;
  postponedReason?: string;
} {
  const [tokens, changeTokens] = useTokens(id);
  const feeds = useFeeds(id, tokens);
  const { data: games, error } = useQuery(gamesQuery);
  const [primary] = feeds;
  const frame = primary?.frame;
  const seats = feeds.flatMap((live): HeldSeat[] => {
    const { frame: own, feed } = live;
    return own && own.seat !== null && feed.token
      ? [{ seat: own.seat, token: feed.token, frame: own, live }]
      : [];
  });
  const people = feeds.flatMap(({ frame: own, feed }): HeldPerson[] => {
    const person = own?.table.people.find((candidate) => candidate.id === own.table.you);
    return person && feed.token ? [{ ...person, token: feed.token, feed }] : [];
  });
  const sendAs = useCommands(id);
  useFollowNextTable(frame, tokens);
  useBecomeHost(frame, people, tokens, sendAs);

  const heldSeats = frame && seats.map(({ seat }) => seat).join();
  useEffect(() => {
    if (typeof heldSeats !== "string" || tokens.length === 0) return;
    rememberTable(id, tokens, heldSeats === "" ? [] : heldSeats.split(",").map(Number));
  }, [id, tokens, heldSeats]);

  useRememberSummary(id, frame);

  // For a moment after the tokens change, the feeds are still those of the old ones.
  const current = feeds.filter(({ feed: { token } }) => token === undefined || tokens.includes(token));
  const lost = current.find(({ dismissedReason }) => dismissedReason === WRONG_TOKEN);
  const lostToken = lost?.feed.token;
  const [remembered] = useState(() => recallTable(id)?.tokens ?? []);
  const wasOwnPlace =
    lostToken && isKind(lostToken, "seat") && (lost.frame !== null || remembered.includes(lostToken));
  const whyLost = wasOwnPlace ? placeIsGone : WRONG_TOKEN;
  const hasOthers = tokens.some((token) => token !== lostToken);
  useEffect(() => {
    if (!lostToken) return;
    forgetToken(id, lostToken);
    if (!hasOthers) return;
    changeTokens((held) => held.filter((token) => token !== lostToken));
    toast(whyLost);
  }, [id, lostToken, whyLost, hasOthers, changeTokens]);

  const failure =
    error?.message ??
    (lostToken && hasOthers ? null : current.find(({ dismissedReason }) => dismissedReason)?.dismissedReason);
  if (failure) return { failure: failure === WRONG_TOKEN ? whyLost : failure };
  const game = games?.find((candidate) => candidate.id === frame?.table.game);
  if (!primary || !frame || !games || !game)
    return { postponedReason: primary?.postponedReason ?? undefined };

  const presence = primary.pulse?.presence ?? frame.presence;
  const hostToken = tokensOfKind(tokens, "host")[0] ?? people.find(({ isHost }) => isHost)?.token;
  const bestToken = hostToken ?? mostPowerful(tokens);
  const send: DeviceSeats["send"] = (command, token = bestToken) => sendAs(command, token);
  return {
    device: {
      id,
      game,
      games,
      primary,
      frame,
      presence,
      people,
      seats: seats.sort((a, b) => a.seat - b.seat),
      isHost: hostToken !== undefined,
      mayLead: hostToken !== undefined || (people.length > 0 && presence.longAway.host),
      isScreen: tokensOfKind(tokens, "screen").length > 0 && people.length === 0,
      tokens,
      bestToken,
      changeTokens,
      send,
      async giveUp(leaving, kept) {
        changeTokens((held) => [...held.filter((token) => !leaving.includes(token)), ...kept]);
        for (const token of leaving) {
          await send({ type: "leave" }, token);
          forgetToken(id, token);
        }
      },
      sendOrToast: (command, token) => toastOnFailure(send(command, token)),
    },
  };
}
