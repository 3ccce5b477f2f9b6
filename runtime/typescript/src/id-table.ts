import { NONE } from "./value.js";

/** Items by id, and in id order. Adding or removing one takes constant time: the order is brought up to date when it is next read. */
export class IdTable<T> implements ReadonlyMap<number, T> {
  private readonly byId = new Map<number, T>();
  /** The ids that have been added or removed since the order was last brought up to date. */
  private readonly changed = new Set<number>();
  private readonly ids: number[] = [];
  private readonly items: T[] = [];
  /** The latest item for each value of an id's low bits, and its id. These answer most lookups, and are faster than `byId`. */
  private latest: (T | undefined)[] = new Array(32).fill(undefined);
  private latestIds = new Float64Array(32);

  get size(): number {
    return this.byId.size;
  }

  get(id: number): T | undefined {
    const index = id & (this.latest.length - 1);
    if (this.latestIds[index] === id) return this.latest[index];
    return id === NONE ? undefined : this.byId.get(id);
  }

  has(id: number): boolean {
    return this.get(id) !== undefined;
  }

  set(id: number, item: T): void {
    const { ids, changed } = this;
    this.byId.set(id, item);
    this.noteLatest(id, item);
    if (changed.size === 0 && (ids.length === 0 || id > ids[ids.length - 1])) {
      ids.push(id);
      this.items.push(item);
    } else {
      changed.add(id);
    }
  }

  delete(id: number): void {
    if (!this.byId.delete(id)) return;
    this.noteLatest(id, undefined);
    this.changed.add(id);
  }

  clear(): void {
    this.byId.clear();
    this.latest.fill(undefined);
    this.changed.clear();
    this.ids.length = 0;
    this.items.length = 0;
  }

  /** The table's own array, which is valid until the table next changes. */
  inOrder(): readonly T[] {
    if (this.changed.size > 0) this.reorder();
    return this.items;
  }

  /** The table may change meanwhile. What is removed is then skipped, and what is added is not visited. */
  *entries(): MapIterator<[number, T]> {
    const items = this.inOrder().slice();
    const ids = this.ids.slice();
    for (let i = 0; i < ids.length; i++) if (this.byId.get(ids[i]) === items[i]) yield [ids[i], items[i]];
  }

  *keys(): MapIterator<number> {
    for (const [id] of this.entries()) yield id;
  }

  *values(): MapIterator<T> {
    for (const [, item] of this.entries()) yield item;
  }

  [Symbol.iterator](): MapIterator<[number, T]> {
    return this.entries();
  }

  forEach(visit: (item: T, id: number, table: ReadonlyMap<number, T>) => void, thisArg?: unknown): void {
    for (const [id, item] of this.entries()) visit.call(thisArg, item, id, this);
  }

  private noteLatest(id: number, item: T | undefined): void {
    if (this.size * 2 > this.latest.length) {
      this.latest = new Array(this.latest.length * 2).fill(undefined);
      this.latestIds = new Float64Array(this.latest.length);
      for (const [known, each] of this.byId) this.noteLatest(known, each);
    }
    const index = id & (this.latest.length - 1);
    this.latest[index] = item;
    this.latestIds[index] = id;
  }

  private reorder(): void {
    const changed = Array.from(this.changed).sort((a, b) => a - b);
    this.changed.clear();
    this.takeOut(changed);
    this.insert(changed.filter((id) => this.byId.has(id)));
  }

  private takeOut(gone: readonly number[]): void {
    const { ids, items } = this;
    let kept = 0;
    for (let from = 0, next = 0; from < ids.length; from++) {
      const id = ids[from];
      while (next < gone.length && gone[next] < id) next++;
      if (next < gone.length && gone[next] === id) continue;
      if (kept !== from) this.move(from, kept);
      kept++;
    }
    ids.length = kept;
    items.length = kept;
  }

  /** Works from the last id to the first, so that each item moves once. */
  private insert(newcomers: readonly number[]): void {
    const { ids, items } = this;
    let from = ids.length - 1;
    for (const id of newcomers) {
      ids.push(id);
      items.push(this.byId.get(id) as T);
    }
    for (let i = newcomers.length - 1; i >= 0; i--) {
      for (; from >= 0 && ids[from] > newcomers[i]; from--) this.move(from, from + i + 1);
      ids[from + i + 1] = newcomers[i];
      items[from + i + 1] = this.byId.get(newcomers[i]) as T;
    }
  }

  private move(from: number, to: number): void {
    this.ids[to] = this.ids[from];
    this.items[to] = this.items[from];
  }
}
