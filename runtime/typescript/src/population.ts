import { Agent } from "./agent.js";
import { UNKNOWN, wrongTime } from "./clock.js";
import { FormerIds } from "./former-ids.js";
import { IdTable } from "./id-table.js";
import { requireId } from "./ids.js";
import { halt, haltFor, programOf, thinkIfDue } from "./interpreter/ticking.js";
import { Program } from "./program.js";
import { describeFault, Run } from "./run.js";
import { readPopulation, writePopulation } from "./save/population-save.js";
import { ProgramChange } from "./state/program-change.js";
import { requireInterval, ThinkingTurns } from "./state/schedule.js";
import type { PopulationListener, TickHook } from "./tick-hook.js";
import { SKIP } from "./tick-hook.js";
import { micros } from "./value.js";
import type { NodeInfo } from "./watcher.js";

/**
 * Agents that run trees, ticked together in id order. For whole creatures, use a `Life`. Agents may be added, removed and
 * scheduled at any time; asked from within a tick, it happens when that tick ends.
 */
export class Population<G> {
  /** Called after a tick in which a game's code has thrown. The node has failed, and the tick has gone on. */
  onFault: (message: string, error: unknown, agent: Agent, node: NodeInfo) => void = (message) =>
    console.error(message);
  onLog: (message: string, agent: Agent) => void = (message, agent) => console.log(`agent ${agent.id}: ${message}`);
  /** Finds the object whose properties expressions read, for a game that does not add all of its entities. */
  findEntity: (id: number) => G | undefined = (id) => this.find(id)?.owner ?? this.bystanders.get(id);
  /** @internal */
  hook: TickHook | undefined = undefined;
  /** @internal */
  listener: PopulationListener | undefined = undefined;
  /** @internal */
  readonly run: Run;
  /** @internal */
  readonly table = new IdTable<Agent<G>>();
  /** The entities that have no brain. */
  private readonly bystanders = new Map<number, G>();
  /** The ids that wait for the tick to end to be added. */
  private readonly arriving = new Set<number>();
  /** The ids with no brain that wait for the tick to end to be removed. */
  private readonly leaving = new Set<number>();
  /** What was asked for within a tick. */
  private readonly afterwards: (() => void)[] = [];
  private readonly faults: { agent: Agent; node: NodeInfo; error: unknown }[] = [];
  private formerIds = new FormerIds();
  private turns = new ThinkingTurns();
  private busy = false;

  /** The same seed, files and inputs give the same run. */
  constructor(seed: number) {
    this.run = new Run(seed, {
      agent: (id) => this.table.get(id),
      entity: (id) => this.findEntity(id),
      fault: (agent, node, error) => void this.faults.push({ agent, node, error }),
      log: (agent, node, message) => {
        this.listener?.logged(agent, node, message);
        this.onLog(message, agent);
      },
      eventSent: (_agent, _node, event, receiver) => {
        // An event to an entity that has left is dropped. One to an entity that was never here is a mistake.
        if (!this.knows(receiver))
          throw new Error(`The event \`${event}\` is sent to entity ${receiver}, which is not in this population.`);
      },
    });
  }

  /** The agents by id, in id order. */
  get agents(): ReadonlyMap<number, Agent<G>> {
    return this.table;
  }

  /** How many ticks there have been. The random numbers depend on it. */
  get ticks(): number {
    return this.run.tick + 1;
  }

  /** The game's time at the latest tick. */
  get seconds(): number {
    return this.run.now / 1e6;
  }

  find(id: number): Agent<G> | undefined {
    return this.table.get(id);
  }

  /** Adds an agent, which is first ticked in the next tick. Its id may be that of one that is being removed. */
  add(id: number, owner: G, brain: Program): Agent<G> {
    const agent = new Agent(id, owner, requireProgram(brain), this.run);
    this.requireFree(agent.id);
    // Between ticks it makes no garbage, so that the agents of a crowd lie close together in memory.
    if (this.busy) this.admitAfterwards(agent.id, this.table, agent);
    else this.table.set(agent.id, agent);
    return agent;
  }

  /** Adds an entity that has no brain, such as the player. Trees can read its properties, and events to it are dropped. */
  addWithoutBrain(id: number, owner: G): void {
    this.requireFree(requireId(id));
    if (this.busy) this.admitAfterwards(id, this.bystanders, owner);
    else this.bystanders.set(id, owner);
  }

  /** Halts an agent's running tasks and removes it. Given an id, it also removes an entity that has no brain. */
  remove(agentOrId: Agent<G> | number): void {
    const agent = typeof agentOrId === "number" ? this.find(agentOrId) : this.own(agentOrId);
    if (agent) this.removeAgent(agent);
    else this.removeWhateverArrives(agentOrId as number);
  }

  /**
   * Has an agent think once in so many ticks. Agents with one interval are spread evenly over its ticks. Events wait for the
   * agent, which thinks out of turn while two of one name do.
   */
  thinkEvery(agent: Agent<G>, ticks: number): void {
    this.own(agent);
    requireInterval(ticks);
    this.perform(() => this.turns.assign(agent, ticks));
  }

  /** Stops ticking an agent, and stops its walk. No task is halted, its timers run on, and up to 1,000 events wait for it. */
  pause(agent: Agent<G>): void {
    this.own(agent);
    this.perform(() => agent.setPaused(true));
  }

  resume(agent: Agent<G>): void {
    this.own(agent);
    this.perform(() => agent.setPaused(false));
  }

  /**
   * Moves every agent of `old` to an edited program. Keys, events and timers carry over by name. Running nodes that survive the
   * edit run on, and the others are halted.
   */
  reload(old: Program, edited: Program): void {
    requireProgram(old);
    requireProgram(edited);
    this.listener?.beforeReload(old, edited);
    this.move(old, edited);
  }

  /** As `reload`, without telling the debugger. @internal */
  move(old: Program, edited: Program): void {
    const change = new ProgramChange(old, edited);
    this.perform(() => {
      for (const agent of this.table.inOrder()) {
        if (agent.layout !== old) continue;
        haltFor(this.run, agent, change);
        agent.moveTo(change);
      }
    });
  }

  /** Ticks every agent that is due, at the game's time `seconds`. */
  tick(seconds: number): void {
    this.requireIdle("tick");
    if (typeof seconds !== "number" || !(seconds >= 0)) throw wrongTime(seconds);
    const { hook } = this;
    const time = hook === undefined ? seconds : hook.beforeTick(seconds);
    if (time === SKIP) return;
    try {
      this.run.advanceClock(micros(time));
      this.tickAll(this.table.inOrder());
      this.settle();
    } finally {
      hook?.afterTick();
    }
  }

  /** Sets `ticks` and `seconds`, for a game that saves each agent's snapshot itself. */
  setClock(ticks: number, seconds: number): void {
    this.requireIdle("set the clock of");
    if (!Number.isInteger(ticks) || ticks < 0) throw new RangeError(`There cannot have been ${ticks} ticks.`);
    if (typeof seconds !== "number" || !(seconds >= 0)) throw wrongTime(seconds);
    this.run.setClock({ tick: ticks - 1, now: micros(seconds), dt: UNKNOWN });
    // The agents come from snapshots, which may name any entity that was here before.
    this.formerIds.addAll();
  }

  /** A saved game, as JSON: the seed, the clock and every agent. Entities with no brain are not in it. */
  save(): string {
    this.requireIdle("save");
    const { run, turns, formerIds } = this;
    return writePopulation({ seed: run.seed, clock: run, turns, formerIds }, this.table.inOrder());
  }

  /**
   * Replaces all the agents with those of a saved game. No task is started or halted. `owners` gives the game's object for each
   * saved id, or `undefined` to leave that agent out. `programs` has one for each tree in the save, which may have been edited
   * since. It throws a `SaveError` if the text is not a whole save of a population, and nothing has then changed.
   */
  load(save: string, owners: (id: number) => G | undefined, programs: readonly Program[]): void {
    this.requireIdle("load");
    const { seed, clock, turns, formerIds, brains } = readPopulation(save, programs.map(requireProgram));
    const loaded: Agent<G>[] = [];
    for (const [id, brain] of brains) {
      const owner = owners(id);
      if (owner === undefined || owner === null) {
        formerIds.add(id);
      } else {
        const agent = new Agent<G>(id, owner, brain.state.layout, this.run);
        agent.restore(brain);
        loaded.push(agent);
      }
    }
    for (const old of this.table.values()) old.abandonWork();
    this.table.clear();
    for (const agent of loaded) {
      this.bystanders.delete(agent.id);
      this.table.set(agent.id, agent);
    }
    this.run.seed = seed;
    this.run.setClock(clock);
    this.turns = turns;
    this.formerIds = formerIds;
  }

  /** Neighbours with one program share its generated loop. */
  private tickAll(agents: readonly Agent<G>[]): void {
    const { run } = this;
    this.busy = true;
    try {
      for (let next = 0; next < agents.length; ) {
        const agent = agents[next];
        const loop = agent.plainLayout && programOf(agent).tickAll;
        if (loop) {
          next = loop(run.begin(agent), agents, next);
          run.end();
        } else {
          if (!agent.isLeaving) thinkIfDue(run, agent, false);
          next++;
        }
      }
    } finally {
      run.end();
      this.busy = false;
    }
  }

  /** Whether the entity is here, is about to be, or may have been. */
  private knows(id: number): boolean {
    return this.table.has(id) || this.bystanders.has(id) || this.arriving.has(id) || this.formerIds.mayContain(id);
  }

  private own(agent: Agent<G>): Agent<G> {
    if (agent?.ticker !== this.run) throw new Error(`Agent ${agent?.id} is not of this population.`);
    return agent;
  }

  private requireIdle(what: string): void {
    if (this.busy) throw new Error(`A leaf cannot ${what} its own population; do it after the tick.`);
  }

  private requireFree(id: number): void {
    const present = this.find(id);
    const isTaken = present ? !present.isLeaving : this.bystanders.has(id) && !this.leaving.has(id);
    if (isTaken || this.arriving.has(id)) throw new Error(`There is already an agent with id ${id}.`);
  }

  private admitAfterwards<T>(id: number, all: IdTable<T> | Map<number, T>, item: T): void {
    this.arriving.add(id);
    this.afterwards.push(() => {
      this.arriving.delete(id);
      all.set(id, item);
    });
  }

  private removeAgent(agent: Agent<G>): void {
    agent.setLeaving(true);
    this.perform(() => {
      if (this.find(agent.id) === agent) this.removeNow(agent);
      agent.setLeaving(false);
    });
  }

  private removeWhateverArrives(id: number): void {
    this.leaving.add(id);
    this.perform(() => {
      this.leaving.delete(id);
      const arrived = this.find(id);
      if (arrived) this.removeNow(arrived);
      else if (this.bystanders.delete(id)) this.formerIds.add(id);
    });
  }

  private removeNow(agent: Agent<G>): void {
    halt(this.run, agent);
    this.table.delete(agent.id);
    this.formerIds.add(agent.id);
  }

  private perform(change: () => void): void {
    this.afterwards.push(change);
    if (!this.busy) this.settle();
  }

  private settle(): void {
    const { afterwards, faults } = this;
    this.busy = true;
    let done = 0;
    try {
      do {
        while (done < afterwards.length) afterwards[done++]();
        this.run.deliver();
      } while (done < afterwards.length);
    } finally {
      if (done > 0) afterwards.splice(0, done);
      this.busy = false;
    }
    if (faults.length > 0) this.reportFaults();
  }

  private reportFaults(): void {
    const faults = this.faults.splice(0);
    // The debugger hears of them all first, since the game's handler may throw.
    for (const { agent, node, error } of faults) this.listener?.failed(agent, node, describeFault(agent, node, error));
    for (const { agent, node, error } of faults) this.onFault(describeFault(agent, node, error), error, agent, node);
  }
}

function requireProgram(program: Program): Program {
  if (!(program instanceof Program)) throw new TypeError("This is not a program. Load one with loadTree.");
  return program;
}
