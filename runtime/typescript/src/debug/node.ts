import { mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import type { OpenSocket, Socket } from "./editor-link.js";
import { DebugSession as PortableSession } from "./index.js";
import { MOST_BYTES } from "./record.js";
import { compress, RecordingFile } from "./recording-file.js";

export type { Sources } from "./index.js";

/** What `deadwood/debug` gives in Node.js: a session that can also write files. */
export class DebugSession extends PortableSession {
  /** Records from now on to a file, whose name should end in `.dwrec`. It throws if the file cannot be made. */
  record(file: string): this {
    this.session.requireOpen();
    this.session.record(new RecordingFile(file));
    return this;
  }

  /** Writes what `keepLast` has kept, before it returns. So it can be called from a handler of crashes. */
  write(file: string): void {
    const bytes = compress(this.keptRecords());
    const unfinished = `${file}.${process.pid}.tmp`;
    mkdirSync(dirname(file), { recursive: true });
    try {
      writeFileSync(unfinished, bytes);
      renameSync(unfinished, file);
    } finally {
      rmSync(unfinished, { force: true });
    }
  }

  /** @internal */
  protected override socketOpener(): OpenSocket {
    return typeof WebSocket === "undefined" ? openerOfWs() : super.socketOpener();
  }
}

function openerOfWs(): OpenSocket {
  let Ws: new (address: string, options: object) => Socket;
  try {
    Ws = createRequire(import.meta.url)("ws");
  } catch {
    throw new Error("Node.js has a WebSocket only from version 22. To link from this one, run npm install ws.");
  }
  return (address) => {
    // Masking costs more than writing the records. It protects proxies, and there is none on loopback.
    const isLoopback = ["127.0.0.1", "[::1]", "localhost"].includes(new URL(address).hostname);
    const generateMask = isLoopback ? (mask: Buffer) => mask.fill(0) : undefined;
    return new Ws(address, { maxPayload: MOST_BYTES, perMessageDeflate: false, generateMask });
  };
}
