import type { Type } from "../type.js";
import { BOOL, ENTITY, NUMBER, POINT, TEXT } from "../type.js";
import type { Point3 } from "../value.js";
import { isList, NONE } from "../value.js";
import type { JsonObject } from "./exact-json.js";
import { isObject, memberOf, readValue } from "./exact-json.js";
import { SaveError } from "./save-error.js";

const INT_LIMIT = 2 ** 31;
const EXACT_LIMIT = 2 ** 53;

/** A value in a saved game, with its place. Reading it as what it is not refuses the file, with a `SaveError`. */
export class Saved {
  constructor(
    private readonly value: unknown,
    /** Its name in the object that has it. */
    readonly key = "",
    private readonly parent?: Saved,
  ) {}

  /** A member of this object, which may be absent. */
  at(member: string): Saved {
    return new Saved(memberOf(this.object(), member), member, this);
  }

  optional<T>(read: (saved: Saved) => T): T | undefined {
    return this.value === undefined ? undefined : read(this);
  }

  object(): JsonObject {
    if (!isObject(this.value)) throw this.damaged();
    return this.value;
  }

  members(): Saved[] {
    return Object.keys(this.object()).map((name) => this.at(name));
  }

  items(): Saved[] {
    if (!isList(this.value)) throw this.damaged();
    return this.value.map((item, index) => new Saved(item, String(index), this));
  }

  /** The items of a list that is left out when it is empty. */
  itemsIfPresent(): Saved[] {
    return this.value === undefined ? [] : this.items();
  }

  text(): string {
    return this.as(TEXT);
  }

  texts(): string[] {
    return this.items().map((item) => item.text());
  }

  numbers(): number[] {
    return this.items().map((item) => item.number());
  }

  ids(): number[] {
    return this.items().map((item) => item.id());
  }

  /** The one of these that it is, in any case. */
  oneOf<T extends string>(choices: readonly T[]): T {
    const name = this.text().toLowerCase();
    const choice = choices.find((each) => each.toLowerCase() === name);
    if (choice === undefined) throw this.damaged();
    return choice;
  }

  flag(): boolean {
    return this.as(BOOL);
  }

  /** Any number but NaN. */
  number(): number {
    return this.as(NUMBER);
  }

  point(): Point3 {
    return this.as(POINT);
  }

  /** An id, or `NONE`. */
  entity(): number {
    return this.as(ENTITY);
  }

  id(): number {
    const id = this.entity();
    if (id === NONE) throw this.damaged();
    return id;
  }

  /** A whole number that a double holds exactly, such as a time in microseconds. */
  whole(least = -EXACT_LIMIT, most = EXACT_LIMIT): number {
    const number = this.number();
    if (!Number.isInteger(number) || number < least || number > most) throw this.damaged();
    return number + 0;
  }

  /** A whole number of 32 bits. */
  integer(least = -INT_LIMIT): number {
    return this.whole(least, INT_LIMIT - 1);
  }

  /** Reads it with code that throws at what it cannot use. */
  reading<T>(read: () => T): T {
    try {
      return read();
    } catch (error) {
      if (error instanceof SaveError) throw error;
      throw new SaveError(`This save cannot be loaded, at ${this.pointer()}: ${(error as Error).message}`);
    }
  }

  damaged(): SaveError {
    return new SaveError(`This save is damaged, at ${this.pointer()}. Choose another file.`);
  }

  private as<T>(type: Type): T {
    const value = this.reading(() => readValue(this.value, type));
    if (value === undefined) throw this.damaged();
    return value as T;
  }

  private pointer(): string {
    return this.parent ? `${this.parent.pointer()}/${this.key}` : "";
  }
}
