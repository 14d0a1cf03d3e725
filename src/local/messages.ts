// What passes between the page and its worker. Both sides load this file.
import { transferHandlers } from "comlink";
import type { LiveMessage, SentLiveMessage } from "../protocol/live.ts";
import type { Answer, MoveMessage, Pulse, SentFrame } from "../protocol/messages.ts";
import { ApiError } from "../protocol/transport.ts";

/** Why what is played is not being stored. */
export type StorageTrouble = "full" | "refused";

/** A connection has one port for all its messages, so that a frame arrives before the answer to its move. */
export type ToTable =
  | { type: "act"; call: number; move: MoveMessage }
  | { type: "sync"; call: number; seq: number }
  | { type: "live"; live: LiveMessage }
  | { type: "close" };

export type FromTable =
  | { type: "connected" }
  | { type: "postponed" | "dismissed"; message: string }
  | { type: "frame"; frame: SentFrame }
  | { type: "pulse"; pulse: Pulse }
  | { type: "live"; live: SentLiveMessage }
  | { type: "answer"; call: number; answer: Answer };

// A browser copies neither of these to another thread as it is.
transferHandlers.set("ApiError", {
  canHandle: (value) => value instanceof ApiError,
  serialize: ({ message, isMissing, problems }: ApiError) => [[message, isMissing, problems], []],
  deserialize: (parts: ConstructorParameters<typeof ApiError>) => new ApiError(...parts),
});

transferHandlers.set("FormData", {
  canHandle: (value) => value instanceof FormData,
  serialize(form: FormData) {
    const files = [...form].flatMap(([field, file]) =>
      file instanceof Blob ? [[field, file, file.name]] : [],
    );
    return [files, []];
  },
  deserialize(files: [string, Blob, string][]) {
    const form = new FormData();
    for (const [field, file, name] of files) form.append(field, file, name);
    return form;
  },
});
