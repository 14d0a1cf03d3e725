import type { Socket } from "socket.io";
import type { Frame } from "../protocol/messages.ts";

type Line = Pick<Socket, "conn" | "request">;

const EVENT_PACKET = "2";

/**
 * Holds what is sent on a connection until the work in hand is done, and sends it in one write. A mover's frame
 * and acknowledgement would otherwise take a system call each, which is the largest cost of a move.
 */
function gatherWrites({ conn: { transport }, request }: Line): void {
  if (!transport.writable) return;
  transport.writable = false;
  process.nextTick(() => {
    request.socket.cork();
    transport.writable = true;
    transport.emit("ready");
    request.socket.uncork();
  });
}

/** What `emit("frame", frame)` sends, without its search of the whole frame for binary data. */
export function sendFrame(line: Line, frame: Frame): void {
  gatherWrites(line);
  line.conn.write(EVENT_PACKET + JSON.stringify(["frame", frame]));
}
