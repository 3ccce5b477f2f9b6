import type { Agent } from "../agent.js";
import type { Cell, NodeData, NodeKind } from "../bundle/program-data.js";
import type { Run, Tickable } from "../run.js";
import type { Status } from "../status.js";
import type { Message, NodeInfo } from "../watcher.js";
import { say } from "../watcher.js";
import type { Linker, Step, Test } from "./evaluator.js";

/** The code of a node that is not made of ops alone: a game's node, or one that needs a world. `Task` describes the steps. */
export interface NodeCode {
  canStart?(run: Run): boolean;
  start?(run: Run): void;
  tick(run: Run): Status;
  halt?(run: Run): void;
  /** For a running task, before its first tick after a load, or else after a reload. */
  resume?(run: Run, loaded: boolean): void;
  /** For a running task, in a tick in which its agent does not think. It must not change the agent. */
  coast?(run: Run): void;
}

const fail = (): Status => "failure";

/** The code of a node that has none. */
export const NO_CODE: NodeCode = { tick: fail };

/** A node that is ready to run, which all agents share. The life cycle (guards, the running flag, halting, faults) is written here. */
export class CompiledNode implements Tickable {
  readonly info: NodeInfo;
  readonly kind: NodeKind;
  readonly flag: number;
  readonly children: readonly CompiledNode[];
  /** Those of its ops, then those that its code has asked for. */
  readonly cells: Cell[];

  // These are set once, when it is linked.
  entryGuard: Test | undefined = undefined;
  whileGuard: Test | undefined = undefined;
  tickStep: Step = fail;
  haltStep: Step = fail;
  code = NO_CODE;
  /** Its method in the generated code, if it has one. That gives the same result, for an agent with no watcher. */
  generated: ((run: Run, agent: Agent) => Status) | undefined = undefined;

  private readonly firstChildFlag: number;
  /** The children's flags within their first 32. */
  private readonly childMask: number;

  constructor(
    readonly data: NodeData,
    /** Its children, then its hooks. */
    readonly below: readonly CompiledNode[],
    /** Gives its reasons their code, when a watcher first asks for them. */
    readonly expressions: Linker,
  ) {
    const count = data.children.length;
    this.info = data.info;
    this.kind = data.kind;
    this.flag = data.flag;
    this.children = below.slice(0, count);
    this.cells = data.cells.slice();
    this.firstChildFlag = count === 0 ? 0 : below[0].flag;
    this.childMask = count >= 32 ? -1 : ((1 << count) - 1) << this.firstChildFlag;
  }

  /** What a message calls it. */
  get name(): string {
    return this.data.label.trim() === "" ? this.info.type : this.data.label;
  }

  /** Why the condition in a field is false now; nothing if it holds, or the node has none. */
  whyNot(field: string, run: Run): Message | undefined {
    const reason = this.data.reasons.get(field);
    const why = reason && (this.expressions.link(reason)(run) as Message);
    return why?.template === "" ? undefined : why;
  }

  tick(run: Run): Status {
    const { watcher } = run;
    if (this.generated !== undefined && watcher === undefined) return this.generated(run, run.agent);
    const entering = !this.isRunning(run);
    let status: Status | undefined = watcher?.visiting?.(this.info);
    try {
      if (status === "success" || status === "failure") {
        this.halt(run);
      } else if (this.admits(run, entering)) {
        status = this.tickStep(run) as Status;
        if (status !== "running") this.haltChildren(run);
        run.agent.turn(this.flag, status === "running");
      } else {
        status = "failure";
        if (!entering) this.halt(run);
      }
    } catch (error) {
      status = this.fail(run, error);
    }
    watcher?.returned?.(this.info, entering, status);
    return status;
  }

  /** Reports what was thrown in its tick, and halts it. */
  fail(run: Run, error: unknown): Status {
    run.host.fault(run.agent, this.info, error);
    const cause = error instanceof Error ? error.message : String(error);
    run.note(this.info, say("It failed with an error: {0}", cause));
    this.halt(run);
    return "failure";
  }

  /** Stops the node if it is running: depth first, children first to last. */
  halt(run: Run): void {
    this.haltChildren(run);
    if (!this.isRunning(run)) return;
    run.agent.turn(this.flag, false);
    try {
      this.haltStep(run);
    } catch (error) {
      run.host.fault(run.agent, this.info, error);
    }
    run.watcher?.halted?.(this.info);
  }

  haltChildren(run: Run): void {
    for (let child = this.runningChild(run); child >= 0; child = this.runningChild(run)) this.below[child].halt(run);
  }

  isRunning(run: Run): boolean {
    return run.agent.isOn(this.flag);
  }

  /** Whether its guards would let the node be entered now. */
  canEnter(run: Run): boolean {
    return this.entryGuard === undefined || this.entryGuard(run);
  }

  /** The index of the first running child, or -1. More than 32 children start at the first bit of a number. */
  runningChild(run: Run): number {
    const { flags } = run.agent;
    let word = this.firstChildFlag >> 5;
    const bits = flags[word] & this.childMask;
    if (bits !== 0) return lowestBit(bits) - (this.firstChildFlag & 31);
    for (let first = 32; first < this.children.length; first += 32) {
      const more = flags[++word];
      if (more !== 0) return first + lowestBit(more);
    }
    return -1;
  }

  /** Ticks the children from `first` on, while they give one status. An earlier child preempts the running one. */
  tickInTurn(run: Run, first: number, whileStatus: Status): Status {
    const running = this.runningChild(run);
    if (first < running) {
      const mark = run.preemptibleCount;
      run.markPreemptible(this.below[running]);
      const status = this.tickRange(run, first, running, whileStatus);
      run.forgetPreemptible(mark);
      if (status !== whileStatus) {
        this.below[running].halt(run);
        return status;
      }
    }
    return this.tickRange(run, Math.max(first, running), this.children.length, whileStatus);
  }

  tickRange(run: Run, from: number, to: number, whileStatus: Status): Status {
    for (let i = from; i < to; i++) {
      const status = this.below[i].tick(run);
      if (status !== whileStatus) return status;
    }
    return whileStatus;
  }

  private admits(run: Run, entering: boolean): boolean {
    const guard = entering ? this.entryGuard : this.whileGuard;
    const admitted = guard === undefined || guard(run);
    run.watcher?.guarded?.(this.info, entering, admitted);
    return admitted;
  }
}

const lowestBit = (bits: number): number => 31 - Math.clz32(bits & ~(bits - 1));
