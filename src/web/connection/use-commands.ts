import { useMutation } from "@tanstack/react-query";
import type { Command } from "../../protocol/requests.ts";
import type { CommandResult } from "../../protocol/responses.ts";
import { ApiError } from "../../protocol/transport.ts";
import { api } from "../api.ts";
import { newRequestId } from "./request-id.ts";

const RETRIES = 2;

export type Send = (command: Command, token: string | undefined) => Promise<CommandResult>;

/** Sends a table's commands. One that gets no answer is sent again under its id, so it counts once. */
export function useCommands(table: string): Send {
  const { mutateAsync } = useMutation({
    mutationFn: ([command, token]: Parameters<Send>) => api.command(table, token, command),
    retry: (failures, fault) => failures < RETRIES && !(fault instanceof ApiError),
    // The caller shows the failure.
    onError: () => undefined,
  });
  return (command, token) => mutateAsync([{ ...command, id: newRequestId() }, token]);
}
