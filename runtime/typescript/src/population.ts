import { Agent } from "./agent.js";

import type { Program } from "./program.js";
import { describeFault, Run } from "./run.js";
import { micros } from "./value.js";

/** Agents that only run trees, ticked together in id order. For whole creatures, use a `Life`. */
export class Population<G> {
  /** Called when a game's code has thrown. The node has failed, and the tick goes on. */
  onFault: (message: string, error: unknown) => void = (message) => console.error(message);
  onLog: (message: string, agent: Agent) => void = (message, agent) => console.log(`agent ${agent.id}: ${message}`);
  /** Finds an entity, for a game in which not every entity is one of these agents. */
  findEntity: (id: number) => G | undefined = (id) => this.agents.get(id)?.owner;
  private readonly agents = new Map<number, Agent<G>>();
  private readonly programs = new WeakMap<Agent<G>, Program>();
  private readonly leaving = new Set<Agent<G>>();
  private readonly run: Run;
  private ordered: readonly Agent<G>[] | undefined;
  private ticks = 0;
  private busy = false;

  constructor(seed: number) {
    this.run = new Run(seed, {
      agent: (id) => this.agents.get(id),
      entity: (id) => this.findEntity(id),
      fault: (agent, node, error) => this.onFault(describeFault(agent, node, error), error),
      log: (agent, message) => this.onLog(message, agent),
    });
  }

  /** Adds an agent, which is first ticked in the next tick. Its id may be that of one that is being removed. */
  add(id: number, owner: G, brain: Program): Agent<G> {
    const holder = this.agents.get(id);
    if (id < 0 || (holder && !this.leaving.has(holder))) throw new Error(`The id ${id} is negative, or taken.`);
    const agent = new Agent(id, owner, brain);
    this.agents.set(id, agent);
    this.programs.set(agent, brain);
    this.ordered = undefined;
    return agent;
  }

  /** Halts an agent's running tasks and removes it: at once or, within a tick, when that ends. */
  remove(agent: Agent<G>): void {
    this.leaving.add(agent);
    if (!this.busy) this.perform(() => {});
  }

  /** Ticks every agent once, at the game's time `seconds`. */
  tick(seconds: number): void {
    if (this.busy) throw new Error("A leaf cannot tick its own population.");
    this.run.tick = this.ticks++;
    this.run.now = micros(seconds);
    this.ordered ??= Array.from(this.agents.values()).sort((a, b) => a.id - b.id);
    const agents = this.ordered;
    this.perform(() => {
      for (const agent of agents) if (!this.leaving.has(agent)) this.run.think(agent, this.programs.get(agent)?.root);
    });
  }

  private perform(work: () => void): void {
    this.busy = true;
    try {
      work();
      for (const agent of this.leaving) {
        this.run.halt(agent, this.programs.get(agent)?.root);
        if (this.agents.get(agent.id) === agent) this.agents.delete(agent.id);
        this.ordered = undefined;
      }
      this.leaving.clear();
      this.run.deliver();
    } finally {
      this.busy = false;
    }
  }
}
