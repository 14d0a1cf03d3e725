import { Decoder, Encoder, PacketType } from "socket.io-parser";
import { Refusal } from "../../engine/refusal.ts";
import { LIMITS, sizeInWords } from "../../protocol/limits.ts";

/** Stands for the content of a packet that was not parsed: as a message's name, or as a key of a handshake. */
export const TOO_LARGE = "too-large";

/** A packet's type, count of attachments, namespace and acknowledgement's id, which all come before its JSON. */
const HEADER = /^\d(\d+-)?(\/[^,]*,)?\d*/;

export function tooLarge(): Refusal {
  return new Refusal(`That message is too large: the limit is ${sizeInWords(LIMITS.messageBytes)}.`);
}

function withoutContent(packet: string): string {
  const header = HEADER.exec(packet.slice(0, LIMITS.messageBytes))?.[0] ?? "";
  const isHandshake = header.startsWith(String(PacketType.CONNECT));
  return header + JSON.stringify(isHandshake ? { [TOO_LARGE]: true } : [TOO_LARGE]);
}

/** Parsing 2 MB of brackets would hold up every table. The header is kept, so that the refusal can be answered. */
class LimitedDecoder extends Decoder {
  override add(packet: unknown): void {
    const isFarTooLarge = typeof packet === "string" && packet.length > LIMITS.bodyBytes;
    super.add(isFarTooLarge ? withoutContent(packet) : packet);
  }
}

/** For Socket.IO's option `parser`. */
export const packetParser = { Encoder, Decoder: LimitedDecoder };
