import type { Socket } from "socket.io";

/**
 * Holds what is sent on a connection until the work in hand is done, and sends it in one write. A mover's frame
 * and acknowledgement would otherwise take a system call each, which is the largest cost of a move.
 */
export function gatherWrites({ conn: { transport }, request }: Pick<Socket, "conn" | "request">): void {
  if (!transport.writable) return;
  transport.writable = false;
  process.nextTick(() => {
    request.socket.cork();
    transport.writable = true;
    transport.emit("ready");
    request.socket.uncork();
  });
}
