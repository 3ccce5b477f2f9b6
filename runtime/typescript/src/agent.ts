import type { Inbox, Slot } from "./bundle/program-data.js";
import { Memory } from "./memory.js";
import { named } from "./names.js";
import type { Type } from "./type.js";
import type { Value } from "./value.js";
import type { Watcher } from "./watcher.js";

/** What an agent needs to know about its program in order to hold that program's state. @internal */
export interface AgentLayout {
  /** The memory of a new agent. */
  readonly start: Memory;
  readonly keys: ReadonlyMap<string, Slot>;
  /** The keys whose indexes `Site.output` has given. */
  readonly outputs: readonly Slot[];
  readonly inboxes: readonly Inbox[];
  readonly inboxByEvent: ReadonlyMap<string, Inbox>;
  /** All of the project's events, with what each carries. */
  readonly events: ReadonlyMap<string, Type | undefined>;
  /** How many of the run's locals its nodes use. */
  readonly localCount: number;
}

/** The state of one user of a tree: its blackboard, its running nodes and its events. */
export class Agent<G = unknown> extends Memory {
  /** @internal */
  watcher: Watcher | undefined = undefined;
  /** Whether it waits to be removed from its population, and is not ticked meanwhile. @internal */
  isLeaving = false;
  private keysView: Record<number, Value> | undefined = undefined;

  /** @internal */
  constructor(
    readonly id: number,
    readonly owner: G,
    /** @internal */
    public layout: AgentLayout,
  ) {
    super();
    this.copyFrom(layout.start);
  }

  /** The keys that a game's decorators and composites write, by the indexes that `Site.output` gives. */
  get keys(): Record<number, Value> {
    this.keysView ??= viewOfOutputs(this);
    return this.keysView;
  }

  get(key: string): Value {
    return this.read(named(this.layout.keys, key, "key"));
  }

  /** Throws if the value is NaN, or not of the key's type. */
  set(key: string, value: Value): this {
    this.writeChecked(named(this.layout.keys, key, "key"), value, key);
    return this;
  }

  /** Sends it an event, which arrives in its next tick. If one is sent twice, the last value is kept. */
  send(event: string, value?: Value): void {
    const inbox = this.layout.inboxByEvent.get(event);
    if (inbox === undefined) {
      if (value === undefined && !this.layout.events.has(event))
        throw new Error(`There is no event named \`${event}\`.`);
      return;
    }
    const slot = inbox.postedValue;
    if (slot) this.writeChecked(slot, value ?? slot.type.blank, event);
    this.turn(inbox.posted, true);
  }

  /** Tells a watcher what its nodes do from its next tick on, in place of any earlier watcher. `undefined` stops that. */
  watch(watcher: Watcher | undefined): void {
    this.watcher = watcher;
  }

  /** Starts a tick: the events that were posted have now arrived. @internal */
  openInboxes(): void {
    const { inboxes } = this.layout;
    for (let i = 0; i < inboxes.length; i++) {
      const { posted, arrived, postedValue, value } = inboxes[i];
      if (!this.isOn(posted)) continue;
      this.turn(posted, false);
      this.turn(arrived, true);
      if (postedValue && value) this.take(value, this, postedValue);
    }
  }

  /** Ends a tick. @internal */
  closeInboxes(): void {
    const { inboxes } = this.layout;
    for (let i = 0; i < inboxes.length; i++) this.turn(inboxes[i].arrived, false);
  }
}

/** Keys are spread over several arrays. This shows them as one, in which the index -1 holds nothing. */
function viewOfOutputs(agent: Agent): Record<number, Value> {
  const slotAt = (index: string | symbol): Slot | undefined => agent.layout.outputs[Number(index.toString())];
  return new Proxy(
    {},
    {
      get(_view, index) {
        const slot = slotAt(index);
        return slot && agent.read(slot);
      },
      set(_view, index, value) {
        const slot = slotAt(index);
        if (slot) agent.writeChecked(slot, value, "the output");
        return true;
      },
    },
  );
}
