import WebSocket from "ws";

/** Whoever listens for a message states its shape. */
const readPacket: <Parts extends unknown[]>(text: string) => Parts = JSON.parse;

/** The least of a Socket.IO client, so that the load costs far less than the server that it measures. */
export class MinimalClient<Message extends unknown[], Answer = never> {
  onMessage: (...message: Message) => void = () => undefined;
  private readonly socket: WebSocket;
  private readonly waiting = new Map<number, (answer: Answer) => void>();
  private readonly prefix: string;
  private asked = 0;

  constructor(address: string, auth: object, namespace?: string) {
    this.prefix = namespace ? `/${namespace},` : "";
    const url = `${address.replace("http", "ws")}socket.io/?EIO=4&transport=websocket`;
    this.socket = new WebSocket(url, { perMessageDeflate: false, skipUTF8Validation: true });
    this.socket.on("message", (data: Buffer) => this.receive(data.toString(), auth));
  }

  emit(...message: unknown[]): void {
    this.socket.send(`42${this.prefix}${JSON.stringify(message)}`);
  }

  ask(...message: unknown[]): Promise<Answer> {
    const number = this.asked++;
    this.socket.send(`42${this.prefix}${number}${JSON.stringify(message)}`);
    return new Promise((resolve) => this.waiting.set(number, resolve));
  }

  close(): void {
    this.socket.terminate();
  }

  private receive(packet: string, auth: object): void {
    const bodyAt = packet.indexOf("[");
    if (packet === "2") this.socket.send("3");
    else if (packet.startsWith("0")) this.socket.send(`40${this.prefix}${JSON.stringify(auth)}`);
    else if (packet.startsWith("40") && this.prefix) this.onMessage(...readPacket<Message>('["connect"]'));
    else if (packet.startsWith("42")) this.onMessage(...readPacket<Message>(packet.slice(bodyAt)));
    else if (packet.startsWith("44")) throw new Error(`The connection was refused: ${packet}`);
    else if (packet.startsWith("43")) {
      const number = Number(packet.slice(2 + this.prefix.length, bodyAt));
      this.waiting.get(number)?.(readPacket<[Answer]>(packet.slice(bodyAt))[0]);
      this.waiting.delete(number);
    }
  }
}
