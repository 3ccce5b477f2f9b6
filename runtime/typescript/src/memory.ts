import type { MemorySize, Slot } from "./bundle/program-data.js";
import { fits, misfit } from "./type.js";
import { copyOf, type Point, type Value } from "./value.js";

const NO_REFERENCES: Value[] = [];
const NO_CELLS = new Float64Array(0);

/**
 * All that changes as an agent runs. The interpreter and generated code both work on these arrays. Those that every tick reads
 * are plain arrays, since a typed one takes some 200 bytes more, and a crowd's would not stay in the processor's cache.
 */
export class Memory {
  /** 32 to a number, from the lowest bit up. @internal */
  flags: number[] = [];
  /** Numbers. A bool is 0 or 1, an entity is its id, and a point takes two. @internal */
  words: number[] = [];
  /** Texts and lists. @internal */
  references = NO_REFERENCES;
  /** The run state of the game's nodes, by the indexes that `Site.cell` gives. */
  cells: Float64Array = NO_CELLS;

  /** @internal */
  static blank(size: MemorySize, cellCount: number): Memory {
    const memory = new Memory();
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
  read({ type, index }: Slot): Value {
    switch (type.form) {
      case "bool":
        return this.words[index] !== 0;
      case "number":
        return this.words[index];
      case "point":
        return { x: this.words[index], y: this.words[index + 1] };
      case "reference":
        return this.references[index];
    }
  }

  /** Writes a value that is known to be of the slot's type. @internal */
  write({ type, index }: Slot, value: Value): void {
    if (type.form === "reference") {
      this.references[index] = value;
    } else if (type.form === "point") {
      this.words[index] = (value as Point).x;
      this.words[index + 1] = (value as Point).y;
    } else {
      this.words[index] = Number(value);
    }
  }

  /** Writes a game's value, and throws if it does not fit. `name` is what the game calls the slot. @internal */
  writeChecked(slot: Slot, value: Value, name: string): void {
    if (!fits(value, slot.type)) throw misfit(value, slot.type, name);
    this.write(slot, slot.type.item ? copyOf(value) : value);
  }

  /** Takes a value from a slot of the same type, in this memory or another. @internal */
  take({ type, index }: Slot, from: Memory, source: Slot): void {
    if (type.form === "reference") this.references[index] = from.references[source.index];
    else this.words[index] = from.words[source.index];
    if (type.form === "point") this.words[index + 1] = from.words[source.index + 1];
  }
}
