import { Encoder } from "./encoder.js";

/** The version of the records' format. */
export const FORMAT = 1;

/** The most bytes of a record, or of a command. */
export const MOST_BYTES = 32 << 20;

/** Hello, files, state, refusal or tick. */
export type RecordKind = "H" | "F" | "S" | "R" | "T";

/** A record as it is sent or stored. */
export interface EncodedRecord {
  readonly kind: RecordKind;
  /** Those of a tick are overwritten by the next, so a sink copies them. */
  readonly bytes: Uint8Array;
  /** Whether it is a tick that can be read without those before it. */
  readonly startsSegment: boolean;
  /** A tick's time in microseconds. */
  readonly now: number;
}

/** Where records go: a link, a file or the memory. */
export interface RecordSink {
  accept(record: EncodedRecord): void;
  close(): void;
}

export function jsonRecord(kind: RecordKind, json: string): EncodedRecord {
  const out = new Encoder();
  out.writeByte(kind.charCodeAt(0));
  out.writeString(json);
  return { kind, bytes: out.take(), startsSegment: false, now: 0 };
}
