import { named } from "./bundle.js";

import { checkedCopy, type Value } from "./value.js";

/** What an agent needs to know about its program in order to hold that program's state. @internal */
export interface AgentLayout {
  /** The index of each blackboard key, by name. */
  readonly keys: ReadonlyMap<string, number>;
  /** The first value of each key. */
  readonly starts: readonly Value[];
  /** What each event carries if it is given no value. */
  readonly events: ReadonlyMap<string, Value>;
  /** How many numbers of run state an agent needs. */
  readonly cells: number;
}

/** The state of one user of a tree: its blackboard, its running nodes and its events. */
export class Agent<G = unknown> {
  /** The blackboard, by the indexes that `Site.output` gives. */
  readonly keys: Value[];
  /** The run state of its nodes, by the indexes that `Site.cell` gives. */
  readonly cells: Float64Array;
  /** The events for its next tick. @internal */
  posted = new Map<string, Value>();
  /** The events of this tick. @internal */
  arrived = new Map<string, Value>();

  /** @internal */
  constructor(
    readonly id: number,
    readonly owner: G,
    private readonly layout: AgentLayout,
  ) {
    this.keys = layout.starts.slice();
    this.cells = new Float64Array(layout.cells);
  }

  get(key: string): Value {
    return this.keys[named(this.layout.keys, key, "key")];
  }

  set(key: string, value: Value): this {
    this.keys[named(this.layout.keys, key, "key")] = checkedCopy(value, key);
    return this;
  }

  /** Sends it an event, which arrives in its next tick. If one is sent twice, the last value is kept. */
  send(event: string, value?: Value): void {
    this.posted.set(event, checkedCopy(value ?? named(this.layout.events, event, "event"), event));
  }
}
