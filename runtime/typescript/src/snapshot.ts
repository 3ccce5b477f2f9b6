import { named } from "./names.js";
import type { AgentLayout } from "./state/layout.js";
import type { AgentState } from "./state/named-state.js";
import { readState, writeState } from "./state/named-state.js";
import { ProgramChange } from "./state/program-change.js";
import type { Value } from "./value.js";

/** An agent's run state at one moment, for rewinding and saved games. It never changes. */
export class Snapshot {
  /** @internal */
  constructor(
    /** @internal */
    readonly state: AgentState,
  ) {}

  /** What `toJSON` gave, as a snapshot of a program. It throws if that is none. @internal */
  static read(saved: unknown, layout: AgentLayout): Snapshot {
    const snapshot = new Snapshot(readState(saved, layout));
    // A codec that throws must do so now, and not half way through a load.
    snapshot.stateObjects();
    return snapshot;
  }

  /** The value that a blackboard key had. */
  get(key: string): Value {
    const { memory, layout } = this.state;
    return memory.read(named(layout.keys, key, "key")) as Value;
  }

  /**
   * The state by subtree path, node id and key name, for `JSON.stringify`. A value of one of the game's types needs a codec.
   * Timers are held as times on the game's clock, so the game must save its clock too.
   */
  toJSON(): object {
    return writeState(this.state);
  }

  /** The same state, for this or another version of its program. @internal */
  for(layout: AgentLayout): Snapshot {
    const { state } = this;
    if (state.layout === layout) return this;
    const change = new ProgramChange(state.layout, layout);
    const memory = change.carry(state.memory);
    const schedule = state.schedule && change.carrySchedule(state.schedule);
    return new Snapshot({ layout, memory, states: change.carryStates(state.states, memory), schedule });
  }

  /** New state objects for its leaves, by path. @internal */
  stateObjects(): [string, unknown][] {
    const { states, layout } = this.state;
    return Array.from(states, ([path, saved]) => [path, layout.values.readState(saved)]);
  }
}
