/** How to recognise the values of one of a game's own types, and how to write them in snapshots and saves. */
export interface GameType<T> {
  is(value: unknown): value is T;
  encode(value: T): string;
  /** Reads what `encode` wrote. `undefined` is none. If it throws, the save is refused. */
  decode(text: string): T | undefined;
}
