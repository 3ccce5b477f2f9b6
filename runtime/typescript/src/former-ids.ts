import { fold } from "./ids.js";
import type { Json } from "./save/exact-json.js";
import type { Saved } from "./save/saved.js";

const BITS = 12;
const SIZE = 1 << BITS;

const markOf = (id: number): number => Math.imul(fold(id), 0x9e3779b1) >>> (32 - BITS);

/** The ids that have left a population, in a fixed amount of memory. It may take another id for one of them, but forgets none. */
export class FormerIds {
  private readonly marks = new Uint8Array(SIZE);

  static read(saved: Saved): FormerIds {
    const ids = new FormerIds();
    for (const mark of saved.items()) ids.marks[mark.whole(0, SIZE - 1)] = 1;
    return ids;
  }

  add(id: number): void {
    this.marks[markOf(id)] = 1;
  }

  addAll(): void {
    this.marks.fill(1);
  }

  mayContain(id: number): boolean {
    return this.marks[markOf(id)] === 1;
  }

  write(): Json {
    return Array.from(this.marks.keys()).filter((mark) => this.marks[mark] === 1);
  }
}
