// The editor's side of a link, with no network, and just enough of a reader of records.

export interface RawRecord {
  readonly kind: string;
  readonly payload: Buffer;
}

class Reader {
  position = 0;

  constructor(private readonly bytes: Buffer) {}

  whole(): number {
    const byte = this.bytes[this.position++];
    return byte < 128 ? byte : byte - 128 + 128 * this.whole();
  }

  /** A length, and then that many bytes. */
  part(): Buffer {
    const length = this.whole();
    this.position += length;
    return this.bytes.subarray(this.position - length, this.position);
  }
}

export function recordsIn(bytes: Buffer): RawRecord[] {
  const reader = new Reader(bytes);
  const records: RawRecord[] = [];
  while (reader.position < bytes.length)
    records.push({ kind: String.fromCharCode(reader.whole()), payload: reader.part() });
  return records;
}

export function ticksIn(records: readonly RawRecord[]): { ticks: number; startsSegment: boolean }[] {
  return records
    .filter(({ kind }) => kind === "T")
    .map(({ payload }) => {
      const reader = new Reader(payload);
      const startsSegment = reader.whole() === 1;
      for (let texts = reader.whole(); texts > 0; texts--) reader.part();
      return { ticks: reader.whole(), startsSegment };
    });
}

/** Stands in for the platform's WebSocket. */
export class FakeSocket {
  static latest: FakeSocket;
  readonly records: RawRecord[] = [];
  bufferedAmount = 0;
  bytes = 0;
  isClosed = false;
  private readonly listeners = new Map<string, (event: { data: unknown }) => void>();

  constructor() {
    FakeSocket.latest = this;
  }

  addEventListener(type: string, listener: (event: { data: unknown }) => void): void {
    this.listeners.set(type, listener);
  }

  send(data: Uint8Array): void {
    this.bytes += data.length;
    this.records.push(...recordsIn(Buffer.from(data)));
  }

  close(): void {
    this.isClosed = true;
  }

  emit(type: string, data?: unknown): void {
    this.listeners.get(type)?.({ data });
  }

  open(): this {
    this.emit("open");
    return this;
  }

  command(...commands: object[]): void {
    for (const command of commands) this.emit("message", JSON.stringify(command));
  }

  /** The JSON of the latest record of a kind. */
  last(kind: string) {
    return JSON.parse(String(this.records.filter((record) => record.kind === kind).pop()?.payload));
  }
}
