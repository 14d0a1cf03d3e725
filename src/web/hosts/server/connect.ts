import type { Transport } from "../../../protocol/transport.ts";
import { httpTransport } from "../../transport/http-transport.ts";

export const connect: Transport["connect"] = httpTransport(document.baseURI).connect;
