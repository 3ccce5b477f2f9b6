import { Agent } from "./agent.js";
import { Reload } from "./interpreter/reload.js";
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
  /** The removals and reloads that wait for the tick to end. */
  private readonly afterwards: (() => void)[] = [];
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
    if (id < 0 || (holder && !holder.isLeaving)) throw new Error(`The id ${id} is negative, or taken.`);
    const agent = new Agent(id, owner, brain);
    this.agents.set(id, agent);
    this.ordered = undefined;
    return agent;
  }

  /** Halts an agent's running tasks and removes it: at once or, within a tick, when that ends. */
  remove(agent: Agent<G>): void {
    agent.isLeaving = true;
    this.perform(() => {
      this.run.halt(agent, programOf(agent).root);
      if (this.agents.get(agent.id) === agent) this.agents.delete(agent.id);
      this.ordered = undefined;
      agent.isLeaving = false;
    });
  }

  /**
   * Moves every agent of `old` to an edited program: at once or, within a tick, when that ends. Keys, events and timers carry
   * over by name. Running nodes that survive the edit run on, and the others are halted.
   */
  reload(old: Program, edited: Program): void {
    this.perform(() => {
      const reload = new Reload(old, edited);
      for (const agent of this.inOrder()) if (agent.layout === old) reload.move(agent, this.run);
    });
  }

  /** Ticks every agent once, at the game's time `seconds`. */
  tick(seconds: number): void {
    if (this.busy) throw new Error("A leaf cannot tick its own population.");
    this.run.tick = this.ticks++;
    this.run.now = micros(seconds);
    this.tickAll(this.inOrder());
    this.settle();
  }

  private inOrder(): readonly Agent<G>[] {
    this.ordered ??= Array.from(this.agents.values()).sort((a, b) => a.id - b.id);
    return this.ordered;
  }

  /** Neighbours with one program share its generated loop. */
  private tickAll(agents: readonly Agent<G>[]): void {
    this.busy = true;
    try {
      for (let next = 0; next < agents.length; ) {
        const agent = agents[next];
        const { root, tickAll } = programOf(agent);
        const end = tickAll === undefined ? next : tickAll(this.run.load(agent), agents, next);
        if (end === next && !agent.isLeaving) this.run.think(agent, root);
        next = Math.max(end, next + 1);
      }
    } finally {
      // A tick has done this already, unless onFault threw.
      if (agents.length > 0) this.run.agent.closeInboxes();
      this.busy = false;
    }
  }

  private perform(change: () => void): void {
    this.afterwards.push(change);
    if (!this.busy) this.settle();
  }

  private settle(): void {
    this.busy = true;
    let done = 0;
    try {
      while (done < this.afterwards.length) this.afterwards[done++]();
      this.run.deliver();
    } finally {
      if (done > 0) this.afterwards.splice(0, done);
      this.busy = false;
    }
  }
}

/** `add` and `reload` give an agent no other layout than a program. */
const programOf = (agent: Agent): Program => agent.layout as Program;
