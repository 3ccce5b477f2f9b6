const LAST_OF_ONE_BYTE = 0x7f;
const MORE_FOLLOW = 0x80;

/** Writes the parts of a record to a growing array. docs/contributors/records.md gives the format. */
export class Encoder {
  size = 0;
  private bytes = new Uint8Array(256);
  private numbers = new DataView(this.bytes.buffer);

  clear(): void {
    this.size = 0;
  }

  /** What has been written. It is valid until the next write. */
  view(): Uint8Array {
    return this.bytes.subarray(0, this.size);
  }

  /** What has been written, after which it is empty. */
  take(): Uint8Array<ArrayBuffer> {
    const all = this.bytes.slice(0, this.size);
    this.clear();
    return all;
  }

  writeByte(value: number): void {
    this.makeRoom(1);
    this.bytes[this.size++] = value;
  }

  /** Seven bits a byte, from the lowest up. It divides, since a shift would keep only 32 bits. */
  writeWhole(value: number): void {
    this.makeRoom(8);
    let left = value;
    for (; left > LAST_OF_ONE_BYTE; left = Math.floor(left / MORE_FOLLOW))
      this.bytes[this.size++] = (left & LAST_OF_ONE_BYTE) | MORE_FOLLOW;
    this.bytes[this.size++] = left;
  }

  /** None is written as 0. */
  writeId(id: number): void {
    this.writeWhole(id + 1);
  }

  writeFloat(value: number): void {
    this.makeRoom(4);
    this.numbers.setFloat32(this.size, value, true);
    this.size += 4;
  }

  writeDouble(value: number): void {
    this.makeRoom(8);
    this.numbers.setFloat64(this.size, value, true);
    this.size += 8;
  }

  writeString(text: string): void {
    const bytes = utf8(text);
    this.writeWhole(bytes.length);
    this.writeBytes(bytes);
  }

  writeBytes(bytes: Uint8Array): void {
    this.makeRoom(bytes.length);
    this.bytes.set(bytes, this.size);
    this.size += bytes.length;
  }

  private makeRoom(count: number): void {
    if (this.size + count > this.bytes.length) this.grow(count);
  }

  private grow(count: number): void {
    const larger = new Uint8Array(2 * (this.size + count));
    larger.set(this.view());
    this.bytes = larger;
    this.numbers = new DataView(larger.buffer);
  }
}

let textEncoder: InstanceType<typeof TextEncoder> | undefined;

function utf8(text: string): Uint8Array {
  textEncoder ??= new TextEncoder();
  return textEncoder.encode(text);
}
