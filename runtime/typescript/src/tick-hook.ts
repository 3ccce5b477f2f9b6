import type { Agent } from "./agent.js";
import type { Program } from "./program.js";
import type { NodeInfo } from "./watcher.js";

/** What `beforeTick` gives for a tick that is not to run. */
export const SKIP = -1;

/** How a debugger takes part in the ticks of a `Life` or a `Population`. The engine knows no more of it, so a release build leaves it out. */
export interface TickHook {
  /** Gives the time at which the tick is to run, or `SKIP`. */
  beforeTick(seconds: number): number;
  afterTick(): void;
}

/** A population has no events, so it tells its debugger these things itself. */
export interface PopulationListener {
  logged(agent: Agent, node: NodeInfo, message: string): void;
  failed(agent: Agent, node: NodeInfo, message: string): void;
  /** The game is about to move the agents of one program to another. */
  beforeReload(old: Program, edited: Program): void;
}
