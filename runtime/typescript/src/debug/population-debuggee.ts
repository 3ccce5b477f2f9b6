import type { Agent } from "../agent.js";
import type { Bindings } from "../bindings.js";
import type { Bundle } from "../bundle/bundle-reader.js";
import type { Slot } from "../bundle/program-data.js";
import { programOf } from "../interpreter/ticking.js";
import { EventReporter } from "../life/event-reporter.js";
import type { LifeEvent } from "../life/life-event.js";
import { bindingsByProgram, loadTree } from "../load-tree.js";
import type { Population } from "../population.js";
import type { Program } from "../program.js";
import type { Run } from "../run.js";
import type { TickHook } from "../tick-hook.js";
import type { AnyValue, Point } from "../value.js";
import type { NodeInfo } from "../watcher.js";
import type { Positions } from "../world/game-world.js";
import type { Debuggee } from "./debuggee.js";
import { bindingsForEdit } from "./edit-bindings.js";

const bindingsOf = (program: Program) => bindingsByProgram.get(program) as Bindings<never>;

/** A population, as a session sees it. The game knows nothing of live edits, and goes on adding agents with the programs that it has. */
export class PopulationDebuggee<G> implements Debuggee {
  readonly hasCreatures = false;
  readonly eventTypes = new Map();
  readonly run: Run;
  private edit: Bundle | undefined = undefined;
  /** What each of the game's programs has become in the latest live edit. */
  private edited = new Map<Program, Program>();
  /** The game's program behind each that a live edit has made. */
  private readonly originals = new WeakMap<Program, Program>();
  private hasReloaded = false;
  /** The positions of the latest program that was asked about, since finding them takes longer than describing an agent. */
  private placed: Program | undefined = undefined;
  private positions: Positions | undefined = undefined;

  constructor(private readonly population: Population<G>) {
    this.run = population.run;
  }

  get count(): number {
    return this.population.table.size;
  }

  connect(hook: TickHook, listener: (event: LifeEvent) => void): void {
    const { population } = this;
    if (population.hook) throw new Error("This Population has a DebugSession already.");
    const reporter = new EventReporter(() => this.run.tick, listener);
    const report = (kind: "log" | "fault") => (agent: Agent, node: NodeInfo, message: string) =>
      reporter.add({
        kind,
        being: undefined,
        id: agent.id,
        creature: this.find(agent.id)?.layout.tree ?? "",
        node,
        message,
      });
    population.hook = hook;
    population.listener = {
      logged: report("log"),
      failed: report("fault"),
      beforeReload: (old, edited) => this.beforeReload(old, edited),
    };
  }

  /** The game's programs take the place of a live edit, since the game could never reload those that the edit made. */
  disconnect(): void {
    this.population.hook = undefined;
    this.population.listener = undefined;
    this.undoEdit();
  }

  at(index: number): Agent {
    return this.population.table.inOrder()[index];
  }

  find(id: number): Agent | undefined {
    return this.population.find(id);
  }

  kindOf(agent: Agent): string {
    return agent.layout.tree;
  }

  labelOf(): string {
    return "";
  }

  positionOf(agent: Agent): Point | undefined {
    if (agent.layout !== this.placed) {
      this.placed = programOf(agent);
      this.positions = bindingsOf(this.placed).gameWorld?.positions;
    }
    return this.positions?.position(agent.id);
  }

  healthOf(): number {
    return Number.POSITIVE_INFINITY;
  }

  forEachAttribute(): void {}

  set(agent: Agent, key: Slot, value: AnyValue): void {
    agent.write(key, value);
  }

  bindings(): Map<string, Bindings<never>> {
    return new Map(this.programs().map((program) => [program.tree, bindingsOf(program)]));
  }

  load(edit: Bundle): void {
    const running = this.programs();
    const originals = new Set(running.map((program) => this.originalOf(program)));
    this.edited = new Map(Array.from(originals, (original) => [original, this.compile(original, edit)]));
    this.edit = edit;
    this.moveToEdit(running, edit);
  }

  followReloads(): boolean {
    const { hasReloaded, edit } = this;
    this.hasReloaded = false;
    if (hasReloaded) this.undoEdit();
    else if (edit) this.moveToEdit(this.programs(), edit);
    return hasReloaded;
  }

  /** The game's own files take the place of the live edit. Its other trees go back at the next tick, unless it reloads them too. */
  private beforeReload(old: Program, reloaded: Program): void {
    this.hasReloaded = true;
    const edited = this.edited.get(old);
    this.edited.delete(old);
    if (edited && edited !== old) this.population.move(edited, reloaded);
  }

  private undoEdit(): void {
    for (const [original, edited] of this.edited) if (edited !== original) this.population.move(edited, original);
    this.edited.clear();
    this.edit = undefined;
  }

  private moveToEdit(running: readonly Program[], edit: Bundle): void {
    for (const program of running) {
      const original = this.originalOf(program);
      const latest = this.edited.get(original) ?? this.compileLate(original, edit);
      this.edited.set(original, latest);
      if (latest !== program) this.population.move(program, latest);
    }
  }

  /** For a tree that had no agent when the edit came. */
  private compileLate(original: Program, edit: Bundle): Program {
    try {
      return this.compile(original, edit);
    } catch (error) {
      console.warn(`The tree \`${original.tree}\` runs without the live edit. ${(error as Error).message}`);
      return original;
    }
  }

  private compile(original: Program, edit: Bundle): Program {
    const program = loadTree(edit, original.tree, bindingsForEdit(bindingsOf(original), edit));
    this.originals.set(program, original);
    return program;
  }

  private originalOf(program: Program): Program {
    return this.originals.get(program) ?? program;
  }

  /** Those that its agents run, in the order of the first agent of each. */
  private programs(): Program[] {
    const all = new Set<Program>();
    let previous: Program | undefined;
    for (const agent of this.population.table.inOrder()) {
      if (agent.layout === previous) continue;
      previous = programOf(agent);
      all.add(previous);
    }
    return Array.from(all);
  }
}
