import { io, type Socket } from "socket.io-client";
import type { ClientMessages, ServerMessages } from "../../protocol/messages.ts";
import type { Handshake } from "../../protocol/requests.ts";
import type { ConnectionListener, TableConnection } from "../../protocol/transport.ts";

/** A connection that answers nothing for this long is replaced. */
const ANSWER_WITHIN = 4000;

export function connectSocket(base: string, auth: Handshake, listener: ConnectionListener): TableConnection {
  const { origin, pathname } = new URL("socket.io", base);
  const socket: Socket<ServerMessages, ClientMessages> = io(origin, {
    path: pathname,
    transports: ["websocket"],
    auth,
    forceNew: true,
    timeout: ANSWER_WITHIN,
    reconnectionDelay: 300,
    reconnectionDelayMax: 2000,
  });

  function close(): void {
    socket.off().disconnect();
  }

  function dismiss(message: string): void {
    close();
    listener.dismissed({ message });
  }

  socket
    .on("connect", listener.connected)
    .on("disconnect", listener.lost)
    .on("connect_error", (error: Error & { data?: { isFinal: boolean } }) => {
      if (error.data?.isFinal) dismiss(error.message);
      else if (error.data) listener.postponed(error.message);
    })
    .on("dismissed", ({ message }) => dismiss(message))
    .on("pulse", listener.pulse)
    .on("live", listener.live)
    .on("frame", listener.frame);
  // Socket.IO leaves an unanswered WebSocket opening, and the browser holds every later try behind that one.
  socket.io.on("error", () => socket.io.engine.transport.close());

  return {
    act(message, onAnswer) {
      if (socket.connected) socket.emit("act", message, onAnswer);
    },
    sync(seq, onAnswer, hidden) {
      if (!socket.connected) {
        if (!socket.active) socket.connect();
        return;
      }
      const { id } = socket;
      socket.timeout(ANSWER_WITHIN).emit("sync", { seq, hidden }, (silence) => {
        if (socket.id !== id || !socket.connected) return;
        if (silence) socket.disconnect().connect();
        else onAnswer();
      });
    },
    live(message) {
      if (socket.connected) socket.emit("live", message);
    },
    close,
  };
}
