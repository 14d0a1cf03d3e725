import * as z from "zod/mini";
import type { Viewer } from "../../engine/game.ts";
import { ApiError, type Requests } from "../../protocol/transport.ts";
import * as text from "../text/common.ts";

const problem = z.object({
  file: z.string(),
  row: z.optional(z.number()),
  column: z.optional(z.string()),
  message: z.string(),
  suggestion: z.string(),
});
const failure = z.object({ message: z.string(), problems: z.optional(z.array(problem)) });

interface Sending {
  body?: object;
  token?: string;
}

function unreachable(): never {
  throw new Error(text.unreachable);
}

function asSeenBy(viewer: Viewer): string {
  return viewer === null ? "?views=patches" : `?views=patches&seat=${viewer}`;
}

/** `base` is the server's root. */
export function httpRequests(base: string): Requests {
  async function request<Answer>(path: string, { body, token }: Sending = {}): Promise<Answer> {
    const headers = new Headers(token === undefined ? {} : { authorization: `Bearer ${token}` });
    const sent = body instanceof Blob || body instanceof FormData ? body : JSON.stringify(body);
    if (body && !(body instanceof FormData)) {
      headers.set("content-type", body instanceof Blob ? "application/octet-stream" : "application/json");
    }
    const url = new URL(`api/${path}`, base);
    const response = await fetch(url, { method: body ? "POST" : "GET", headers, body: sent }).catch(
      unreachable,
    );
    // The one place where the page trusts a shape unchecked: checking our own server's answers would put every
    // schema in the page. A failure is checked, since a proxy may have written it.
    // eslint-disable-next-line @typescript-eslint/consistent-type-assertions
    if (response.ok) return (await response.json()) as Answer;
    const { message, problems } = await response
      .json()
      .then((json) => failure.parse(json))
      .catch(unreachable);
    throw new ApiError(message, response.status === 404, problems);
  }

  return {
    games: () => request("games"),
    builtInEdition: (game) => request(`games/${game}/edition`),
    eventTraits: (game) => request(`games/${game}/events`),
    previewEdition: (game) => request(`games/${game}/edition/preview`),
    uploadEdition: (game, files) => request(`editions?base=${game}`, { body: files }),
    createTable: (body) => request("tables", { body }),
    table: (id) => request(`tables/${id}`),
    sharing: (id, token) => request(`tables/${id}/sharing`, { token }),
    command: (id, token, body) => request(`tables/${id}/commands`, { token, body }),
    createClub: (name) => request("clubs", { body: { name } }),
    clubHistory: (id, token) => request(`clubs/${id}/history`, { token }),
    clubNow: (id, token) => request(`clubs/${id}/now`, { token }),
    clubFile: (id, token) => request(`clubs/${id}/export`, { token }),
    clubCommand: (id, token, body) => request(`clubs/${id}/commands`, { token, body }),
    tableClub: (id, token) => request(`tables/${id}/club`, { token }),
    tableClubCommand: (id, token, body) => request(`tables/${id}/club`, { token, body }),
    hint: (id, token) => request(`tables/${id}/hint`, { token }),
    join: (code) => request("join", { body: { code } }),
    openLan: (address) => request("lan", { body: { address } }),
    setTunnel: (address) => request("tunnel", { body: { address } }),
    pushKey: () => request("push-key"),
    startNotices: (id, token, body) => request(`tables/${id}/notices`, { token, body }),
    noticeStatus: (id, token, endpoint) =>
      request(`tables/${id}/notices/status`, { token, body: { endpoint } }),
    stopNotices: (id, endpoint) => request(`tables/${id}/notices/stop`, { body: { endpoint } }),
    wholeLog: (id, token) => request(`tables/${id}/log`, { token }),
    tableReplay: (id, viewer, token) => request(`tables/${id}/replay${asSeenBy(viewer)}`, { token }),
    review: (id) => request(`tables/${id}/review`),
    retry: (id, body) => request(`tables/${id}/retry`, { body }),
    recordReplay: (file, viewer) => request(`replays${asSeenBy(viewer)}`, { body: file }),
  };
}
