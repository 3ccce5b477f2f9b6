import type { Cell, MemorySize, Slot } from "./bundle/program-data.js";
import type { Type } from "./type.js";
import { POINT } from "./type.js";
import type { AnyValue, Point, Point3 } from "./value.js";

const NO_NUMBERS: number[] = [];
const NO_REFERENCES: AnyValue[] = [];
const NO_CELLS = new Float64Array(0);

/**
 * All that changes as an agent runs. The interpreter and generated code both work on these arrays. Those that every tick reads
 * are plain arrays, since a typed one takes some 200 bytes more, and a crowd's would not stay in the processor's cache.
 */
export class Memory {
  /** 32 to a number, from the lowest bit up. @internal */
  flags = NO_NUMBERS;
  /** Numbers. A bool is 0 or 1, an entity is its id, and a point takes three. @internal */
  words = NO_NUMBERS;
  /** Texts, lists and the game's objects. @internal */
  references = NO_REFERENCES;
  /** The run state of the game's nodes, by the indexes that `Site.cell` gives. */
  cells: Float64Array = NO_CELLS;

  /** @internal */
  static blank(size: MemorySize, cellCount: number): Memory {
    const memory = new Memory();
    memory.flags = [];
    memory.words = [];
    for (let bit = 0; bit < size.flags; bit += 32) memory.flags.push(0);
    // An array that has held a fraction stays an array of doubles, and so do its copies. All agents' words are then of one kind.
    for (let i = 0; i < size.words; i++) memory.words.push(0.5);
    memory.words.fill(0);
    memory.references = Array.from({ length: size.references }, () => "");
    memory.cells = new Float64Array(cellCount);
    return memory;
  }

  /** Makes it a copy of another. Empty arrays are shared, which most agents have. @internal */
  copyFrom(other: Memory): this {
    this.flags = other.flags.slice();
    this.words = other.words.slice();
    this.references = other.references.length === 0 ? NO_REFERENCES : other.references.slice();
    this.cells = other.cells.length === 0 ? NO_CELLS : other.cells.slice();
    return this;
  }

  /** Takes over the arrays of a memory that is not used again. @internal */
  takeArrays({ flags, words, references, cells }: Memory): void {
    this.flags = flags;
    this.words = words;
    this.references = references;
    this.cells = cells;
  }

  /** @internal */
  isOn(flag: number): boolean {
    return (this.flags[flag >> 5] & (1 << flag)) !== 0;
  }

  /** @internal */
  turn(flag: number, on: boolean): void {
    if (on) this.flags[flag >> 5] |= 1 << flag;
    else this.flags[flag >> 5] &= ~(1 << flag);
  }

  /** @internal */
  read({ type, index }: Slot): AnyValue {
    switch (type.form) {
      case "bool":
        return this.words[index] !== 0;
      case "number":
        return this.words[index];
      case "point":
        return { x: this.words[index], y: this.words[index + 1], z: this.words[index + 2] };
      case "reference":
        return this.references[index];
    }
  }

  /** Writes a value that is known to be of the slot's type. @internal */
  write({ type, index }: Slot, value: AnyValue): void {
    if (type.form === "reference") this.references[index] = value;
    else if (type.form === "point") writePoint(value as Point, this.words, index);
    else this.words[index] = Number(value);
  }

  /** Takes a value from a slot of the same type, in this memory or another. @internal */
  take({ type, index }: Slot, from: Memory, source: Slot): void {
    if (type.form === "reference") this.references[index] = from.references[source.index];
    for (let i = wordsOf(type) - 1; i >= 0; i--) this.words[index + i] = from.words[source.index + i];
  }

  /** Whether another memory of the same program has the same value in a slot. Unlike `==`, it tells -0 from 0. @internal */
  holdsSameAs(other: Memory, { type, index }: Slot): boolean {
    if (type.form === "reference") return identical(this.references[index], other.references[index], type);
    for (let i = index + wordsOf(type) - 1; i >= index; i--)
      if (!Object.is(this.words[i], other.words[i])) return false;
    return true;
  }

  /** @internal */
  readCell({ among, index }: Cell): number {
    if (among === "flags") return Number(this.isOn(index));
    return among === "words" ? this.words[index] : this.cells[index];
  }

  /** @internal */
  writeCell({ among, index }: Cell, value: number): void {
    if (among === "flags") this.turn(index, value !== 0);
    else if (among === "words") this.words[index] = value;
    else this.cells[index] = value;
  }
}

/** How many words a value of a type takes. @internal */
export function wordsOf({ form }: Type): number {
  if (form === "reference") return 0;
  return form === "point" ? 3 : 1;
}

/** As `pointOf`, with no allocation. */
function writePoint({ x, y, z = 0 }: Point, words: number[], index: number): void {
  const isOnGround = Number.isFinite(x) && Number.isFinite(y);
  const hasNoHeight = isOnGround && !Number.isFinite(z);
  words[index] = hasNoHeight ? Number.NaN : x;
  words[index + 1] = hasNoHeight ? Number.NaN : y;
  words[index + 2] = isOnGround && !hasNoHeight ? z + 0 : 0;
}

/** Whether two values of a type are the same. Unlike `==`, it tells -0 from 0. @internal */
export function identical(a: AnyValue, b: AnyValue, type: Type): boolean {
  if (Object.is(a, b)) return true;
  const { item } = type;
  if (item) {
    const [these, those] = [a, b] as (readonly AnyValue[])[];
    return these.length === those.length && these.every((each, i) => identical(each, those[i], item));
  }
  const [p, q] = [a, b] as Point3[];
  return type === POINT && Object.is(p.x, q.x) && Object.is(p.y, q.y) && p.z === q.z;
}
