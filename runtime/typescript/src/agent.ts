import type { Inbox, Slot } from "./bundle/program-data.js";
import type { GameType } from "./game-type.js";
import { requireId } from "./ids.js";
import { Memory } from "./memory.js";
import { named, unknownName } from "./names.js";
import type { Json } from "./save/exact-json.js";
import { Snapshot } from "./snapshot.js";
import type { AgentLayout } from "./state/layout.js";
import { markRunningBranches, runningNodes } from "./state/layout.js";
import { PendingWork } from "./state/pending-work.js";
import type { ProgramChange } from "./state/program-change.js";
import { Schedule } from "./state/schedule.js";
import { copyOf, fits } from "./type.js";
import type { AnyValue, Value } from "./value.js";
import type { NodeInfo, Watcher } from "./watcher.js";

/** What ticks an agent. @internal */
export interface Ticker {
  isBusyWith(agent: Memory): boolean;
  /** The agent has been sent an event, whether or not its tree listens for it. */
  eventPosted(agent: Agent, event: string, value: AnyValue | null): void;
}

/** The state that few agents have. It is apart, so that the others stay small. @internal */
class Extras {
  watcher: Watcher | undefined = undefined;
  /** Whether it waits to be removed from its population, and is not ticked meanwhile. */
  isLeaving = false;
  /** It has none while it thinks in every tick and no event waits. */
  schedule: Schedule | undefined = undefined;
  /** The state objects of its leaves, by node path. */
  states: Map<string, unknown> | undefined = undefined;
  walk: PendingWork | undefined = undefined;
  keysView: Record<number, Value> | undefined = undefined;
}

/** The state of one user of a tree: its blackboard, its running nodes and its events. */
export class Agent<G = unknown> extends Memory {
  readonly owner: G;
  /** Its layout, unless its next tick needs more than the generated loop does. That loop then needs only one test. @internal */
  plainLayout: AgentLayout | undefined;
  /** @internal */
  extras: Extras | undefined;
  readonly id: number;
  /** @internal */
  layout: AgentLayout;
  /** @internal */
  readonly ticker: Ticker | undefined;
  /** What its running tasks must be told before its next tick. @internal */
  resumption: "loaded" | "reloaded" | undefined;

  /** @internal */
  constructor(id: number, owner: G, layout: AgentLayout, ticker?: Ticker) {
    super();
    // Fields lie in the order in which they are first set. Those that every tick reads come first, to share a cache line.
    this.owner = owner;
    this.plainLayout = layout;
    this.extras = undefined;
    this.id = requireId(id);
    this.layout = layout;
    this.ticker = ticker;
    this.resumption = undefined;
    this.copyFrom(layout.start);
  }

  /** @internal */
  get watcher(): Watcher | undefined {
    return this.extras?.watcher;
  }

  /** @internal */
  get isLeaving(): boolean {
    return this.extras?.isLeaving ?? false;
  }

  /** The keys that a game's decorators and composites write, by the indexes that `Site.output` gives. */
  get keys(): Record<number, Value> {
    const extras = this.needExtras();
    extras.keysView ??= viewOfOutputs(this);
    return extras.keysView;
  }

  /** It thinks once in so many ticks. */
  get interval(): number {
    return this.schedule?.interval ?? 1;
  }

  get isPaused(): boolean {
    return this.schedule?.paused ?? false;
  }

  get(key: string): Value;
  /** Reads a key of one of the game's types. None is `undefined`. */
  get<T>(key: string, type: GameType<T>): T | undefined;
  get(key: string, type?: GameType<unknown>): unknown {
    return asGameType(this.read(named(this.layout.keys, key, "key")), type, key);
  }

  /** Throws if the value is NaN, or not of the key's type. For an entity or one of the game's types, `undefined` is none. */
  set(key: string, value: AnyValue): this {
    this.writeChecked(named(this.layout.keys, key, "key"), value, key);
    return this;
  }

  /**
   * Sends it an event, which arrives in its next tick. Several of one name arrive one a tick, unless the event keeps only the
   * latest. It throws if the project has no such event, or if the value is not of the event's type.
   */
  send(event: string, value?: AnyValue): void {
    const { events, values } = this.layout;
    const type = events.get(event);
    if (!events.has(event)) throw unknownName(event, "event", events.keys());
    if (value === undefined || value === null) this.post(event, null);
    else if (type === undefined) throw new TypeError(`The event \`${event}\` carries no value, but was given one.`);
    else this.post(event, copyOf(values.require(value, type, event), type));
  }

  /** The nodes that are running, parents first. */
  runningNodes(): NodeInfo[] {
    return runningNodes(this.layout.root, this).map(({ info }) => info);
  }

  /** Tells a watcher what its nodes do from its next tick on, in place of any earlier watcher. `undefined` stops that. */
  watch(watcher: Watcher | undefined): void {
    if (watcher !== this.watcher) this.needExtras().watcher = watcher;
    this.updatePlainLayout();
  }

  /** All of its run state, as it is now. */
  snapshot(): Snapshot {
    const { layout } = this;
    const memory = new Memory().copyFrom(this);
    if (layout.root && this.ticker?.isBusyWith(this)) markRunningBranches(layout.root, memory);
    const states = new Map<string, Json>();
    this.extras?.states?.forEach((state, path) => {
      const saved = layout.values.writeState(state);
      if (saved) states.set(path, saved);
    });
    return new Snapshot({ layout, memory, states, schedule: this.schedule?.copy() });
  }

  /**
   * Goes back to a snapshot or to its parsed JSON, of this program or of another version of it. No task is started or halted.
   * It throws if it is given anything else, and nothing has then changed.
   */
  restore(saved: Snapshot | object): void {
    if (this.ticker?.isBusyWith(this))
      throw new Error("An agent cannot be restored in its own tick; do it afterwards.");
    const snapshot = saved instanceof Snapshot ? saved.for(this.layout) : Snapshot.read(saved, this.layout);
    const states = snapshot.stateObjects();
    const { memory, schedule } = snapshot.state;
    this.abandonWork();
    this.copyFrom(memory);
    if (this.extras) Object.assign(this.extras, { states: undefined, schedule: undefined });
    for (const [path, state] of states) this.setState(path, state);
    if (schedule) this.needExtras().schedule = Object.assign(schedule.copy(), { mustCoast: true });
    this.resumption = "loaded";
    this.updatePlainLayout();
  }

  /** Takes its state over to an edited program, once what cannot go on has been halted. @internal */
  moveTo(change: ProgramChange): void {
    const { extras } = this;
    this.takeArrays(change.carry(this));
    this.layout = change.to;
    if (extras?.states) extras.states = change.carryStates(extras.states, this);
    if (extras?.schedule) extras.schedule = change.carrySchedule(extras.schedule);
    this.resumption ??= "reloaded";
    this.updatePlainLayout();
  }

  /** Writes a game's value, and throws if it does not fit. `name` is what the game calls the slot. @internal */
  writeChecked(slot: Slot, value: unknown, name: string): void {
    this.write(slot, this.layout.values.require(value, slot.type, name));
  }

  /** The state object of the leaf at a path. @internal */
  stateAt(path: string): unknown {
    return this.extras?.states?.get(path);
  }

  /** @internal */
  setState(path: string, state: unknown): void {
    if (state === undefined || state === null) {
      this.forgetState(path);
    } else {
      const extras = this.needExtras();
      extras.states ??= new Map();
      extras.states.set(path, state);
    }
  }

  /** @internal */
  forgetState(path: string): void {
    this.extras?.states?.delete(path);
  }

  /** @internal */
  get walk(): PendingWork | undefined {
    return this.extras?.walk;
  }

  /** Notes a walk, which has taken the place of any other. @internal */
  startWalk(walk: PendingWork): void {
    this.needExtras().walk = walk;
  }

  /** @internal */
  stopWalk(): void {
    const { walk } = this;
    if (walk === undefined) return;
    this.needExtras().walk = undefined;
    walk.stop();
  }

  /** Stops its walk and its promises, since its state is about to be replaced. @internal */
  abandonWork(): void {
    const { extras } = this;
    if (extras === undefined) return;
    const all = [extras.walk, ...Array.from(extras.states?.values() ?? [])];
    extras.walk = undefined;
    for (const work of all) if (work instanceof PendingWork) work.abandon();
  }

  /** @internal */
  get schedule(): Schedule | undefined {
    return this.extras?.schedule;
  }

  /** @internal */
  needSchedule(): Schedule {
    const extras = this.needExtras();
    extras.schedule ??= new Schedule();
    this.updatePlainLayout();
    return extras.schedule;
  }

  /** @internal */
  setPaused(paused: boolean): void {
    if (paused === this.isPaused) return;
    Object.assign(this.needSchedule(), { paused, mustCoast: true });
    this.stopWalk();
  }

  /** @internal */
  setLeaving(isLeaving: boolean): void {
    this.needExtras().isLeaving = isLeaving;
    this.updatePlainLayout();
  }

  /** Its running tasks are being told. @internal */
  endResumption(): void {
    this.resumption = undefined;
    this.updatePlainLayout();
  }

  /** Gives it an event for a later tick, if its tree listens for it. Null stands for a blank value. @internal */
  post(event: string, value: AnyValue | null): void {
    const inbox = this.layout.inboxByEvent.get(event);
    if (inbox !== undefined) {
      // The sender may run another version of the project.
      const carried = inbox.postedValue && fits(value, inbox.postedValue.type) ? value : null;
      const mustWait = inbox.delivery !== "latest" && (this.isOn(inbox.posted) || this.schedule?.hasWaiting(event));
      if (mustWait) this.needSchedule().queue({ name: event, value: carried });
      else this.fill(inbox, carried);
    }
    this.ticker?.eventPosted(this, event, value);
  }

  /** Starts a tick: the events that were posted have now arrived. @internal */
  openInboxes(): void {
    const { inboxes } = this.layout;
    for (let i = 0; i < inboxes.length; i++) {
      const { posted, arrived, postedValue, value, delivery } = inboxes[i];
      if (!this.isOn(posted)) continue;
      if (delivery !== "untilRead") this.turn(posted, false);
      this.turn(arrived, true);
      if (postedValue && value) this.take(value, this, postedValue);
    }
  }

  /** Ends a tick. @internal */
  closeInboxes(): void {
    const { inboxes } = this.layout;
    for (let i = 0; i < inboxes.length; i++) this.turn(inboxes[i].arrived, false);
    if (this.extras?.schedule !== undefined) this.postWaitingEvents(this.extras.schedule);
  }

  /** Whether it has a node at this path that is running. @internal */
  isRunning(path: string): boolean {
    const node = this.layout.nodeAt(path);
    return node !== undefined && this.isOn(node.flag);
  }

  /** Posts the oldest waiting event of each name, unless one is there. */
  private postWaitingEvents(schedule: Schedule): void {
    const { waiting } = schedule;
    let kept = 0;
    for (let i = 0; i < waiting.length; i++) {
      const inbox = this.layout.inboxByEvent.get(waiting[i].name) as Inbox;
      if (this.isOn(inbox.posted)) waiting[kept++] = waiting[i];
      else this.fill(inbox, waiting[i].value);
    }
    if (kept < waiting.length) waiting.length = kept;
    if (!schedule.isNeedless) return;
    this.needExtras().schedule = undefined;
    this.updatePlainLayout();
  }

  private fill({ posted, postedValue }: Inbox, value: AnyValue | null): void {
    if (postedValue) this.write(postedValue, value ?? postedValue.type.blank);
    this.turn(posted, true);
  }

  private needExtras(): Extras {
    this.extras ??= new Extras();
    return this.extras;
  }

  private updatePlainLayout(): void {
    const isPlain = !this.watcher && !this.isLeaving && !this.resumption && !this.schedule;
    this.plainLayout = isPlain ? this.layout : undefined;
  }
}

/** A value that a game asks for, perhaps as one of its own types. @internal */
export function asGameType(value: AnyValue, type: GameType<unknown> | undefined, name: string): unknown {
  if (type !== undefined && value !== undefined && !type.is(value))
    throw new TypeError(`\`${name}\` holds a value of another type.`);
  return value;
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
