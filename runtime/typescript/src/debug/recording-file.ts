import { appendFileSync, closeSync, mkdirSync, openSync } from "node:fs";
import { dirname } from "node:path";
import { constants, gzipSync } from "node:zlib";
import { inBackground } from "./editor-link.js";
import { Encoder } from "./encoder.js";
import type { EncodedRecord, RecordSink } from "./record.js";

const FLUSH_MILLISECONDS = 100;
/** A game that ticks in a loop lets no timer run, so this many bytes are written at once. */
const MOST_WAITING = 256 << 10;

export const compress = (records: Uint8Array): Uint8Array => gzipSync(records, { level: constants.Z_BEST_SPEED });

/** Writes records to a file. Each write is a whole member of the gzip, so the file can be read even if the game never closes it. */
export class RecordingFile implements RecordSink {
  /** It is undefined once the file is closed. */
  private descriptor: number | undefined;
  private readonly waiting = new Encoder();
  private readonly timer: ReturnType<typeof setInterval>;
  private readonly onExit = () => this.close();

  constructor(private readonly path: string) {
    mkdirSync(dirname(path), { recursive: true });
    this.descriptor = openSync(path, "w");
    this.timer = inBackground(setInterval(() => this.flush(), FLUSH_MILLISECONDS));
    // This also runs after an error that nothing has caught.
    process.on("exit", this.onExit);
  }

  accept({ bytes }: EncodedRecord): void {
    if (this.descriptor === undefined) return;
    this.waiting.writeBytes(bytes);
    if (this.waiting.size > MOST_WAITING) this.flush();
  }

  close(): void {
    this.flush();
    this.release();
  }

  private flush(): void {
    if (this.descriptor === undefined || this.waiting.size === 0) return;
    try {
      appendFileSync(this.descriptor, compress(this.waiting.take()));
    } catch (error) {
      console.warn(`The recording ${this.path} ends here: ${(error as Error).message}`);
      this.release();
    }
  }

  private release(): void {
    clearInterval(this.timer);
    process.off("exit", this.onExit);
    if (this.descriptor !== undefined) closeSync(this.descriptor);
    this.descriptor = undefined;
  }
}
