import type { z } from "zod";
import type { EventTraits, Viewer } from "../engine/game.ts";
import type { EditionProblem, KeptEdition } from "../protocol/editions.ts";
import type { Replay, WholeLog } from "../protocol/messages.ts";
import type { Command, newTable } from "../protocol/requests.ts";
import type * as responses from "../protocol/responses.ts";

/** The server's own word on a request, as opposed to a failure to reach it. */
export class ApiError extends Error {
  constructor(
    message: string,
    readonly status: number,
    /** Those of a refused edition. */
    readonly problems: EditionProblem[] = [],
  ) {
    super(message);
  }
}

const UNREACHABLE = "The server cannot be reached. Check the connection, and try again.";

interface Failure {
  message: string;
  problems?: EditionProblem[];
}

interface Sending {
  body?: object;
  token?: string;
}

const readJson: <Shape>(response: Response) => Promise<Shape> = (response) => response.json();

async function request<Answer>(path: string, { body, token }: Sending = {}): Promise<Answer> {
  const headers = new Headers(token === undefined ? {} : { authorization: `Bearer ${token}` });
  const sent = body instanceof Blob || body instanceof FormData ? body : JSON.stringify(body);
  if (body && !(body instanceof FormData))
    headers.set("content-type", body instanceof Blob ? "application/octet-stream" : "application/json");
  const response = await fetch(`api/${path}`, { method: body ? "POST" : "GET", headers, body: sent }).catch(
    () => {
      throw new Error(UNREACHABLE);
    },
  );
  if (response.ok) return readJson(response);
  const { message, problems } = await readJson<Failure>(response).catch(() => {
    throw new Error(UNREACHABLE);
  });
  throw new ApiError(message, response.status, problems);
}

export function messageOf(fault: unknown): string {
  return fault instanceof Error ? fault.message : String(fault);
}

function asSeenBy(viewer: Viewer): string {
  return viewer === null ? "" : `?seat=${viewer}`;
}

export const api = {
  games: (): Promise<responses.CatalogueEntry[]> => request("games"),
  builtInEdition: (game: string): Promise<object> => request(`games/${game}/edition`),
  eventTraits: (game: string): Promise<Record<string, EventTraits>> => request(`games/${game}/events`),
  previewEdition: (game: string): Promise<KeptEdition> => request(`games/${game}/edition/preview`),
  uploadEdition: (game: string, files: FormData): Promise<KeptEdition> =>
    request(`editions?base=${game}`, { body: files }),
  createTable: (body: z.input<typeof newTable>): Promise<responses.CreatedTable> =>
    request("tables", { body }),
  table: (id: string): Promise<responses.TableSummary> => request(`tables/${id}`),
  sharing: (id: string, token?: string): Promise<responses.Sharing> =>
    request(`tables/${id}/sharing`, { token }),
  command: (id: string, token: string | undefined, body: Command): Promise<responses.CommandResult> =>
    request(`tables/${id}/commands`, { token, body }),
  hint: (id: string, token?: string): Promise<responses.Hint> => request(`tables/${id}/hint`, { token }),
  join: (code: string): Promise<responses.Invitation> => request("join", { body: { code } }),
  openLan: (): Promise<object> => request("lan", { body: {} }),
  wholeLog: (id: string, token?: string): Promise<WholeLog> => request(`tables/${id}/log`, { token }),
  tableReplay: (id: string, viewer: Viewer, token?: string): Promise<Replay> =>
    request(`tables/${id}/replay${asSeenBy(viewer)}`, { token }),
  recordReplay: (file: Blob, viewer: Viewer): Promise<Replay> =>
    request(`replays${asSeenBy(viewer)}`, { body: file }),
};
