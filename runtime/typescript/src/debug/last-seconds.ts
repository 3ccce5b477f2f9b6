import { micros } from "../value.js";
import { Encoder } from "./encoder.js";
import type { EncodedRecord, RecordSink } from "./record.js";

const MOST_BYTES = 128 << 20;

interface Segment {
  /** The record of the files that its ticks ran. */
  readonly files: Uint8Array;
  readonly ticks: Uint8Array[];
  /** The time of its last tick. */
  now: number;
}

/** Keeps the records of the last so many seconds in memory, in whole segments. */
export class LastSeconds implements RecordSink {
  private readonly micros: number;
  private readonly segments: Segment[] = [];
  private hello: Uint8Array = new Uint8Array();
  private files: Uint8Array = new Uint8Array();
  private bytes = 0;

  constructor(seconds: number) {
    if (!(seconds > 0)) throw new RangeError(`The seconds to keep must be more than 0, not ${seconds}.`);
    this.micros = micros(seconds);
  }

  accept(record: EncodedRecord): void {
    if (record.kind === "H") this.hello = record.bytes;
    else if (record.kind === "F") this.files = record.bytes;
    else if (record.kind === "T") this.add(record);
  }

  close(): void {}

  /** The records of a recording, before compression. */
  records(): Uint8Array<ArrayBuffer> {
    const out = new Encoder();
    let current = this.segments[0]?.files ?? this.files;
    out.writeBytes(this.hello);
    out.writeBytes(current);
    for (const { files, ticks } of this.segments) {
      if (files !== current) out.writeBytes(files);
      current = files;
      for (const tick of ticks) out.writeBytes(tick);
    }
    return out.take();
  }

  private add({ bytes, startsSegment, now }: EncodedRecord): void {
    const { segments } = this;
    if (startsSegment) segments.push({ files: this.files, ticks: [], now });
    const last = segments[segments.length - 1];
    last.ticks.push(bytes.slice());
    last.now = now;
    this.bytes += bytes.length;
    // Time goes back when the game loads a save, so it is the distance that counts.
    while (segments.length > 1 && (this.bytes > MOST_BYTES || Math.abs(now - segments[0].now) > this.micros))
      for (const old of (segments.shift() as Segment).ticks) this.bytes -= old.length;
  }
}
