import { useMutation, useQuery } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import * as z from "zod/mini";
import type { ClubCommand, ClubCommandResult, ClubHistory } from "../../protocol/clubs.ts";
import type { CatalogueEntry } from "../../protocol/responses.ts";
import { isKind } from "../../protocol/roles.ts";
import { ApiError } from "../../protocol/transport.ts";
import { api } from "../api.ts";
import { gamesQuery, queryClient } from "../queries.ts";
import * as text from "../text/club.ts";
import { isMissing, withFirstThatOpens } from "./queries.ts";
import { passKeyOn, recallClub, rememberClub, rememberKey, tokensOf } from "./remembered-clubs.ts";

const RETRIES = 2;
const tabState = z.object({ clubToken: z.string() });

export interface OpenClub extends ClubHistory {
  id: string;
  /** The token or key that opened it. */
  token: string;
  games: CatalogueEntry[];
  nameOf: (member: number) => string;
  titleOf: (game: string) => string;
  /** A refusal is shown in a toast. `onDone` runs once the page has the change. */
  send: (command: ClubCommand, onDone?: (result: ClubCommandResult) => void) => void;
}

function givenToken(): string | undefined {
  return location.hash.slice(1) || tabState.safeParse(history.state).data?.clubToken;
}

/** The token of the link that was followed. It leaves the address bar, so that sharing that gives nothing away. */
function useGivenToken(): [string | undefined, (token: string) => void] {
  const [clubToken, setToken] = useState(givenToken);
  useEffect(() => history.replaceState({ clubToken }, "", location.pathname + location.search), [clubToken]);
  useEffect(() => {
    const follow = (): void => setToken(givenToken());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return [clubToken, setToken];
}

/** A token is remembered only once it has opened the club, so a bad link cannot replace a good one. */
async function openWith(id: string, token: string): Promise<ClubHistory & { token: string }> {
  const club = await api.clubHistory(id, token);
  if (club.you === null) rememberClub(id, { name: club.name, token });
  else {
    rememberKey(id, club.you, token);
    rememberClub(id, { name: club.name });
  }
  return { ...club, token };
}

export function useClub(id: string): { club?: OpenClub; failure?: string } {
  const [given, setGiven] = useGivenToken();
  const { data: games, error: gamesError } = useQuery(gamesQuery);
  const { data, error } = useQuery({
    queryKey: ["club", id, "history", given],
    async queryFn() {
      const held = tokensOf(recallClub(id));
      const tokens = given === undefined ? held : [given];
      if (tokens.length === 0) throw new Error(text.needsLink);
      const wasKnownPhone = tokens.every((token) => isKind(token, "member") && held.includes(token));
      return withFirstThatOpens(tokens, (token) => openWith(id, token)).catch((fault: unknown) => {
        throw wasKnownPhone && isMissing(fault) ? new Error(text.phoneForgotten) : fault;
      });
    },
    placeholderData: (previous) => previous,
    gcTime: 0,
  });
  const { mutate } = useMutation({
    mutationFn: (command: ClubCommand) => api.clubCommand(id, data?.token ?? "", command),
    retry: (failures, fault) => failures < RETRIES && !(fault instanceof ApiError),
    async onSuccess({ token }, command) {
      if (command.type === "member-link") rememberKey(id, command.member, null);
      if (command.type === "merge-members") passKeyOn(id, command.member, command.into);
      if (command.type === "replace-link" && token) {
        rememberClub(id, command.forgetPhones ? { token, keys: [] } : { token });
        setGiven(token);
      } else if (command.type !== "delete") await queryClient.invalidateQueries({ queryKey: ["club", id] });
    },
  });
  if (!data || !games) return { failure: (error ?? gamesError)?.message };
  return {
    club: {
      ...data,
      id,
      games,
      nameOf: (member) => data.members.find((each) => each.id === member)?.name ?? text.formerMember,
      titleOf: (game) => games.find((each) => each.id === game)?.title ?? game,
      send: (command, onDone) => mutate(command, { onSuccess: (result) => onDone?.(result) }),
    },
  };
}
