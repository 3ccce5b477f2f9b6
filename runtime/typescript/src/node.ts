import type { NodeRow } from "./bundle.js";

import type { Code, Run, Status, Tickable } from "./run.js";
import type { Site } from "./site.js";
import { micros } from "./value.js";

/** Makes a node of one type. @internal */
export type NodeFactory = (site: Site) => Node;

/** A compiled node, which all agents share. A node type supplies `update`, and keeps its state in the agent's cells. */
export abstract class Node implements Tickable {
  /** @internal */
  readonly row: NodeRow;
  protected readonly children: readonly Tickable[];
  protected readonly randomId: number;
  private readonly running: number;
  private readonly entryGuard: Code<boolean> | undefined;
  private readonly whileGuard: Code<boolean> | undefined;

  constructor(site: Site) {
    this.row = site.row;
    this.children = site.children;
    this.randomId = site.randomId;
    this.running = site.cell();
    this.entryGuard = site.program.optional(site.row.when);
    this.whileGuard = site.program.optional(site.row.while);
  }

  /** Does one tick's work. When it returns success or failure, any child that still runs is halted. */
  protected abstract update(run: Run, entering: boolean): Status;

  /** Called once if the node is stopped before it finishes, after its children have been. */
  protected halted(_run: Run): void {}

  tick(run: Run): Status {
    const entering = !this.isRunning(run);
    try {
      if (this.guardsPass(run, entering)) {
        const status = this.update(run, entering);
        if (status !== "running") this.haltChildren(run);
        this.setRunning(run, status === "running");
        return status;
      }
    } catch (error) {
      run.host.fault(run.agent, this.row, error);
    }
    this.halt(run);
    return "failure";
  }

  /** Stops the node if it is running: depth first, children first to last. */
  halt(run: Run): void {
    this.haltChildren(run);
    if (!this.isRunning(run)) return;
    this.setRunning(run, false);
    try {
      this.halted(run);
    } catch (error) {
      run.host.fault(run.agent, this.row, error);
    }
  }

  isRunning(run: Run): boolean {
    return run.agent.cells[this.running] !== 0;
  }

  /** Whether its guards would let the node be entered now. */
  canEnter(run: Run): boolean {
    return this.guardsPass(run, true);
  }

  /** @internal */
  protected setRunning(run: Run, running: boolean): void {
    run.agent.cells[this.running] = running ? 1 : 0;
  }

  /** @internal */
  protected guardsPass(run: Run, entering: boolean): boolean {
    return (!entering || (this.entryGuard?.(run) ?? true)) && (this.whileGuard?.(run) ?? true);
  }

  /** The index of the first running child, or -1. */
  protected runningChild(run: Run): number {
    for (let i = 0; i < this.children.length; i++) if (this.children[i].isRunning(run)) return i;
    return -1;
  }

  private haltChildren(run: Run): void {
    for (const child of this.children) if (child.isRunning(run)) child.halt(run);
  }
}

/** A node made of a function for each tick and, optionally, one that is called when it is halted. */
export class LambdaNode extends Node {
  constructor(
    site: Site,
    private readonly work: (run: Run, entering: boolean) => Status,
    private readonly cleanUp?: (run: Run) => void,
  ) {
    super(site);
  }

  protected update(run: Run, entering: boolean): Status {
    return this.work(run, entering);
  }

  protected override halted(run: Run): void {
    this.cleanUp?.(run);
  }
}

/** The steps of a built-in task. `Task` describes them. @internal */
export interface TaskSteps {
  canStart?(run: Run): boolean;
  start?(run: Run): void;
  tick(run: Run): Status;
  halt?(run: Run): void;
}

/** A leaf that takes time. Once started, it either finishes or is halted exactly once. @internal */
export class TaskNode extends Node {
  constructor(
    site: Site,
    private readonly steps: TaskSteps,
  ) {
    super(site);
  }

  protected update(run: Run, entering: boolean): Status {
    if (entering) {
      if (this.steps.canStart?.(run) === false) return "failure";
      run.haltPreempted();
      this.steps.start?.(run);
      this.setRunning(run, true);
    }
    return this.steps.tick(run);
  }

  protected override halted(run: Run): void {
    this.steps.halt?.(run);
  }
}

/** A timer whose length is a node's `seconds` argument. Before it is first started, it counts as up. @internal */
export class Timer {
  private readonly due: number;
  private readonly seconds: Code<number>;

  constructor(site: Site) {
    this.due = site.cell();
    this.seconds = site.argument("seconds");
  }

  start(run: Run): void {
    run.agent.cells[this.due] = run.now + micros(this.seconds(run));
  }

  isUp(run: Run): boolean {
    return run.now >= run.agent.cells[this.due];
  }
}
