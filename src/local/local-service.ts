import { EditionRefusal } from "../editions/problems.ts";
import { Refusal } from "../engine/refusal.ts";
import type { Box } from "../protocol/boxes.ts";
import type { Handshake } from "../protocol/requests.ts";
import { ApiError, type Requests } from "../protocol/transport.ts";
import { connectDirectly } from "../service/direct-connection.ts";
import { directRequests } from "../service/direct-requests.ts";
import { editionZip, tablePicture } from "../service/editions.ts";
import { tableRecord } from "../service/records.ts";
import type { Reviewer } from "../service/reviewer.ts";
import type { Search } from "../service/search.ts";
import { type Service, startService } from "../service/service.ts";
import {
  type Remembered,
  restoreBackup,
  type RestoredBackup,
  saveBackup,
  type SavedBackup,
} from "./backup.ts";
import { localEnvironment, report } from "./environment.ts";
import { FallbackStore } from "./fallback-store.ts";
import { IndexedDbStore } from "./indexed-db-store.ts";
import type { LocalStore } from "./local-store.ts";
import { MemoryStore } from "./memory-store.ts";
import type { FromTable, StorageTrouble, ToTable } from "./messages.ts";
import * as text from "./text.ts";

const DATABASE = "gamenight";
/** The service shares its work out between clients, and here there is only one. */
const CLIENT = "page";

/** What the page may ask of its worker. A server hands out the files at addresses of its own. */
export interface LocalRequests extends Requests {
  recordFile: (id: string) => Promise<Blob>;
  editionFile: (game: string) => Promise<Blob>;
  pictureFile: (table: string, name: string) => Promise<Blob>;
  saveBackup: (remembered: Remembered, boxes?: Box[]) => Promise<SavedBackup>;
  restoreBackup: (file: Blob) => Promise<RestoredBackup>;
}

type OnTrouble = (trouble: StorageTrouble | null) => void;

async function openStore(onTrouble: OnTrouble): Promise<LocalStore> {
  try {
    const disk = await IndexedDbStore.open(DATABASE);
    return new FallbackStore(disk, (hasUnsaved) => onTrouble(hasUnsaved ? "full" : null));
  } catch {
    onTrouble("refused");
    return new MemoryStore();
  }
}

function explain(fault: unknown): string {
  report(fault);
  return fault instanceof Refusal ? fault.message : text.ourFault;
}

/** The service as one tab's worker runs it. */
export class LocalService {
  private readonly requests: LocalRequests;

  private constructor(
    private readonly service: Service,
    store: LocalStore,
    address: string,
  ) {
    this.requests = {
      ...directRequests(service, { address, reach: "this-machine", canOpenLan: false }, CLIENT),
      recordFile: async (id) =>
        new Blob([JSON.stringify(await tableRecord(service, id))], { type: "application/json" }),
      editionFile: async (game) => new Blob([await editionZip(service, game)], { type: "application/zip" }),
      async pictureFile(table, name) {
        const { bytes, type } = await tablePicture(service, table, name);
        return new Blob([bytes], { type });
      },
      saveBackup: (remembered, boxes) => saveBackup(store, remembered, boxes),
      restoreBackup: (file) => restoreBackup(store, file),
    };
  }

  /** Links start with `address`. */
  static async start(
    address: string,
    search: Search,
    review: Reviewer,
    onTrouble: OnTrouble,
  ): Promise<LocalService> {
    const store = await openStore(onTrouble);
    return new LocalService(startService(localEnvironment(store, search, review)), store, address);
  }

  /** A failure is answered and not thrown, since a thrown error reaches the page with only its message. */
  async request(name: keyof LocalRequests, ...given: unknown[]): Promise<unknown> {
    try {
      return await Reflect.apply(this.requests[name], undefined, given);
    } catch (fault) {
      const isMissing = fault instanceof Refusal && fault.kind === "missing";
      return new ApiError(explain(fault), isMissing, fault instanceof EditionRefusal ? fault.problems : []);
    }
  }

  connect(auth: Handshake, port: MessagePort): void {
    const send = (message: FromTable): void => port.postMessage(message);
    const connection = connectDirectly(
      this.service,
      auth,
      {
        connected: () => send({ type: "connected" }),
        postponed: (message) => send({ type: "postponed", message }),
        dismissed: ({ message }) => send({ type: "dismissed", message }),
        frame: (frame) => send({ type: "frame", frame }),
        pulse: (pulse) => send({ type: "pulse", pulse }),
        live: (live) => send({ type: "live", live }),
      },
      CLIENT,
      explain,
    );
    port.onmessage = ({ data }: MessageEvent<ToTable>) => {
      if (data.type === "close") {
        connection.close();
        port.close();
      } else if (data.type === "live") {
        connection.live(data.live);
      } else if (data.type === "act") {
        connection.act(data.move, (answer) => send({ type: "answer", call: data.call, answer }));
      } else {
        const answer = { ok: true, seq: data.seq } as const;
        connection.sync(data.seq, () => send({ type: "answer", call: data.call, answer }));
      }
    };
  }

  close(): Promise<void> {
    return this.service.tables.close();
  }
}
