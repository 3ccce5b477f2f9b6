import { named } from "./bundle.js";
import type { Program } from "./program.js";
import { checkedCopy, type Value } from "./value.js";

/** One creature's run of a program: its blackboard, and where it is in the tree. */
export class Agent<G = unknown> {
  readonly keys: Value[];
  /** The run state of its nodes. */
  readonly cells: Float64Array;
  /** The events that it will have in its next tick, and those that it has in this one. */
  posted = new Map<string, Value>();
  arrived = new Map<string, Value>();

  constructor(
    readonly id: number,
    readonly owner: G,
    readonly program: Program,
  ) {
    this.keys = program.starts.slice();
    this.cells = new Float64Array(program.cells);
  }

  get(key: string): Value {
    return this.keys[named(this.program.keys, key, "key")];
  }

  set(key: string, value: Value): this {
    this.keys[named(this.program.keys, key, "key")] = checkedCopy(value, key);
    return this;
  }

  /** Gives it an event for its next tick. Of several, the last value is kept. */
  send(event: string, value?: Value): void {
    this.posted.set(event, checkedCopy(value ?? named(this.program.events, event, "event"), event));
  }
}
