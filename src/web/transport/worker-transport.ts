import { type Remote, transfer } from "comlink";
import type { LocalRequests, LocalService } from "../../local/local-service.ts";
import type { FromTable, ToTable } from "../../local/messages.ts";
import "../../local/messages.ts";
import type { Answer } from "../../protocol/messages.ts";
import type { Handshake } from "../../protocol/requests.ts";
import { ApiError, type ConnectionListener, type TableConnection } from "../../protocol/transport.ts";

/** Starts the worker when it is first called. */
type GetService = () => Promise<Remote<LocalService>>;

/** Passes each request on to the worker under its own name, except those that are `answeredHere`. */
export function workerRequests(
  getService: GetService,
  answeredHere: Partial<LocalRequests> = {},
): LocalRequests {
  async function request(name: keyof LocalRequests, given: unknown[]): Promise<unknown> {
    const answer = await (await getService()).request(name, ...given);
    if (answer instanceof ApiError) throw answer;
    return answer;
  }
  // The worker's side is checked against the same type.
  // eslint-disable-next-line @typescript-eslint/consistent-type-assertions
  return new Proxy(answeredHere as LocalRequests, {
    get(own, name: keyof LocalRequests | "then") {
      // With a `then` it would be taken for a promise.
      if (name === "then") return undefined;
      return own[name] ?? ((...given: unknown[]) => request(name, given));
    },
  });
}

export function connectToWorker(
  getService: GetService,
  auth: Handshake,
  listener: ConnectionListener,
): TableConnection {
  const { port1: port, port2: workersPort } = new MessageChannel();
  const waiting = new Map<number, (answer: Answer) => void>();
  const send = (message: ToTable): void => port.postMessage(message);
  let calls = 0;

  function close(): void {
    port.onmessage = null;
    send({ type: "close" });
  }

  function receive(message: FromTable): void {
    switch (message.type) {
      case "connected":
        return listener.connected();
      case "postponed":
        return listener.postponed(message.message);
      case "dismissed":
        close();
        return listener.dismissed({ message: message.message });
      case "frame":
        return listener.frame(message.frame);
      case "pulse":
        return listener.pulse(message.pulse);
      case "live":
        return listener.live(message.live);
      case "answer":
        waiting.get(message.call)?.(message.answer);
        waiting.delete(message.call);
    }
  }

  port.onmessage = ({ data }: MessageEvent<FromTable>) => receive(data);
  getService()
    .then((service) => service.connect(auth, transfer(workersPort, [workersPort])))
    .catch(({ message }: Error) => port.onmessage && receive({ type: "dismissed", message }));

  return {
    act(move, onAnswer) {
      waiting.set(++calls, onAnswer);
      send({ type: "act", call: calls, move });
    },
    sync(seq, onAnswer) {
      waiting.set(++calls, onAnswer);
      send({ type: "sync", call: calls, seq });
    },
    live: (live) => send({ type: "live", live }),
    close,
  };
}
