import type { Viewer } from "../../engine/game.ts";
import type { EditionProblem } from "../../protocol/editions.ts";
import { ApiError, type Requests } from "../../protocol/transport.ts";

const UNREACHABLE = "The server cannot be reached. Check the connection, and try again.";

interface Failure {
  message: string;
  problems?: EditionProblem[];
}

interface Sending {
  body?: object;
  token?: string;
}

function unreachable(): never {
  throw new Error(UNREACHABLE);
}

/** Our own server's answers are trusted to have their shape: checking them would put every schema in the page. */
const readJson: <Shape>(response: Response) => Promise<Shape> = (response) => response.json();

function asSeenBy(viewer: Viewer): string {
  return viewer === null ? "" : `?seat=${viewer}`;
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
    if (response.ok) return readJson(response);
    const { message, problems } = await readJson<Failure>(response).catch(unreachable);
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
    hint: (id, token) => request(`tables/${id}/hint`, { token }),
    join: (code) => request("join", { body: { code } }),
    openLan: () => request("lan", { body: {} }),
    wholeLog: (id, token) => request(`tables/${id}/log`, { token }),
    tableReplay: (id, viewer, token) => request(`tables/${id}/replay${asSeenBy(viewer)}`, { token }),
    recordReplay: (file, viewer) => request(`replays${asSeenBy(viewer)}`, { body: file }),
  };
}
