const LAST_OF_ONE_BYTE = 0x7f;
const MORE_FOLLOW = 0x80;
/** A shift keeps only 32 bits, with a sign. */
const MOST_SHIFTED = 0x7fffffff;
/** So many are copied sooner by a loop than by a call of the platform. */
const FEW_BYTES = 256;

/** Writes the parts of a record to a growing array. docs/contributors/records.md gives the format. */
export class Encoder {
  size = 0;
  private bytes = new Uint8Array(256);
  private numbers = new DataView(this.bytes.buffer);

  clear(): void {
    this.size = 0;
  }

  /** What has been written. It is valid until the next write. */
  view(): Uint8Array<ArrayBuffer> {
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

  /** Seven bits a byte, from the lowest up. The top bit says that more follow. */
  writeWhole(value: number): void {
    this.makeRoom(8);
    const { bytes } = this;
    let { size } = this;
    let left = value;
    while (left > LAST_OF_ONE_BYTE) {
      bytes[size++] = (left & LAST_OF_ONE_BYTE) | MORE_FOLLOW;
      left = left > MOST_SHIFTED ? Math.floor(left / MORE_FOLLOW) : left >> 7;
    }
    bytes[size] = left;
    this.size = size + 1;
  }

  /** None is written as 0. */
  writeId(id: number): void {
    this.writeWhole(id + 1);
  }

  writeFloats(first: number, second: number, third: number): void {
    this.makeRoom(12);
    const { numbers, size } = this;
    numbers.setFloat32(size, first, true);
    numbers.setFloat32(size + 4, second, true);
    numbers.setFloat32(size + 8, third, true);
    this.size = size + 12;
  }

  writeDouble(value: number): void {
    this.makeRoom(8);
    this.numbers.setFloat64(this.size, value, true);
    this.size += 8;
  }

  writeString(text: string): void {
    if (isAscii(text)) {
      this.writeWhole(text.length);
      this.makeRoom(text.length);
      for (let i = 0; i < text.length; i++) this.bytes[this.size++] = text.charCodeAt(i);
    } else {
      const bytes = new TextEncoder().encode(text);
      this.writeWhole(bytes.length);
      this.writeBytes(bytes);
    }
  }

  /** Writes what another holds. */
  writeAll({ bytes, size }: Encoder): void {
    this.makeRoom(size);
    if (size > FEW_BYTES) this.bytes.set(bytes.subarray(0, size), this.size);
    else for (let i = 0; i < size; i++) this.bytes[this.size + i] = bytes[i];
    this.size += size;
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

/** Most strings are, and a call of the platform's encoder costs more than all the rest of a node's event. */
function isAscii(text: string): boolean {
  for (let i = 0; i < text.length; i++) if (text.charCodeAt(i) > LAST_OF_ONE_BYTE) return false;
  return true;
}
