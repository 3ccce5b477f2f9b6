import { mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import type { SocketClass } from "./editor-link.js";
import { DebugSession as PortableSession } from "./index.js";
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
  protected override socketClass(): SocketClass {
    if (typeof WebSocket !== "undefined") return super.socketClass();
    try {
      return createRequire(import.meta.url)("ws");
    } catch {
      throw new Error("Node.js has a WebSocket only from version 22. To link from this one, run npm install ws.");
    }
  }
}
