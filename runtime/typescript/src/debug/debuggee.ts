import type { Agent } from "../agent.js";
import type { Bindings } from "../bindings.js";
import type { Bundle } from "../bundle/bundle-reader.js";
import type { Slot } from "../bundle/program-data.js";
import type { LifeEvent } from "../life/life-event.js";
import type { Run } from "../run.js";
import type { TickHook } from "../tick-hook.js";
import type { AnyValue, Point } from "../value.js";
import type { EventTypes } from "./event-line.js";

/** What a session needs of the life or the population that it debugs. */
export interface Debuggee {
  /** Whether it is a life, whose kinds are creatures. */
  readonly hasCreatures: boolean;
  /** The run in which its trees tick, which has the clock. */
  readonly run: Run;
  /** How many agents there are. */
  readonly count: number;
  /** What each of the trees' events carries. A population reports none that is sent, and so has none. */
  readonly eventTypes: EventTypes;
  /** Gives it its session, and has what happens told to `listener`. It throws if it has a session already. */
  connect(hook: TickHook, listener: (event: LifeEvent) => void): void;
  disconnect(): void;
  /** The agent at an index, in id order. */
  at(index: number): Agent;
  find(id: number): Agent | undefined;
  /** The name of its creature or, in a population, of its tree. */
  kindOf(agent: Agent): string;
  labelOf(agent: Agent): string;
  positionOf(agent: Agent): Point | undefined;
  /** Infinite if it is not known. */
  healthOf(agent: Agent): number;
  /** Gives each attribute that its files have, in the order of their names. */
  forEachAttribute(agent: Agent, action: (name: string, value: number) => void): void;
  set(agent: Agent, key: Slot, value: AnyValue): void;
  /** The game's code for each tree that it runs. For a life, that is one entry with no name. */
  bindings(): Map<string, Bindings<never>>;
  /** Runs an edited project from now on. It throws, with nothing changed, if the game lacks code for that. */
  load(edited: Bundle): void;
  /** Called before each tick. Moves any new agents to the latest edit, and says whether the game has reloaded by itself since the last call. */
  followReloads(): boolean;
}
