import type { NodeFactory } from "../node.js";
import { LambdaNode, Node } from "../node.js";
import type { Code, Run, Status, Tickable } from "../run.js";
import type { Site } from "../site.js";
import { micros } from "../value.js";
import { passThrough } from "./composites.js";

/** A compiled transition. `to` is the index of a state. */
interface Transition {
  readonly to: number;
  readonly when: Code<boolean> | undefined;
  readonly after: Code<number> | undefined;
  /** How the body must have ended; empty for one that is checked before the body is ticked. */
  readonly on: string;
}

function transitions({ row, program }: Site): Transition[] {
  return row.transitions.map(({ to, when, after, on }) => ({
    to,
    on,
    when: program.optional(when),
    after: program.optional(after),
  }));
}

/** A state of a machine. It counts as running while it is the current state, and is halted when the machine leaves it. */
class State extends Node {
  readonly isFinal: boolean;
  readonly transitions: readonly Transition[];
  private readonly onEnter: Tickable | undefined;
  private readonly onExit: Tickable | undefined;

  constructor(site: Site) {
    super(site);
    this.isFinal = site.constant("final");
    this.transitions = transitions(site);
    this.onEnter = site.program.nodes[site.row.onEnter];
    this.onExit = site.program.nodes[site.row.onExit];
  }

  enter(run: Run): void {
    this.setRunning(run, true);
    if (this.onEnter) run.tickInstant(this.onEnter);
  }

  /** Ticks its body, which its guards protect. */
  update(run: Run): Status {
    const [body] = this.children;
    if (this.guardsPass(run, !body.isRunning(run))) return body.tick(run);
    body.halt(run);
    return "failure";
  }

  protected override halted(run: Run): void {
    if (this.onExit) run.tickInstant(this.onExit);
  }
}

/** Runs one state at a time, and changes state when a transition matches. */
class StateMachine extends Node {
  private readonly states = this.children as readonly State[];
  private readonly fromAnyState: readonly Transition[];
  private readonly entered: number;
  private readonly enteredTick: number;

  constructor(site: Site) {
    super(site);
    this.fromAnyState = transitions(site);
    this.entered = site.cell();
    this.enteredTick = site.cell();
  }

  protected update(run: Run): Status {
    let current = this.runningChild(run);
    if (current < 0) {
      run.haltPreempted();
      current = this.enter(run, 0);
    }
    current = this.follow(run, current, "");
    const body = this.states[current].update(run);
    if (body === "running" || this.states[current].isFinal) return body;
    this.follow(run, current, body);
    return "running";
  }

  /** Takes the first matching transition, if any, and returns the state that the machine is then in. */
  private follow(run: Run, current: number, ended: string): number {
    const state = this.states[current];
    if (state.isFinal) return current;
    const { cells } = run.agent;
    const matches = ({ on, after, when }: Transition) =>
      on === ended &&
      (!after || run.now >= cells[this.entered] + micros(run.asOf(cells[this.enteredTick], after))) &&
      (when?.(run) ?? true);
    let taken = this.fromAnyState.find(matches);
    if (taken?.to === current) taken = this.fromAnyState.find((each) => this.states[each.to].isFinal && matches(each));
    taken ??= state.transitions.find(matches);
    if (!taken) return current;
    state.halt(run);
    return this.enter(run, taken.to);
  }

  private enter(run: Run, target: number): number {
    run.agent.cells[this.entered] = run.now;
    run.agent.cells[this.enteredTick] = run.tick;
    run.host.stateEntered?.(run.agent, this.states[target].row.stateName);
    this.states[target].enter(run);
    return target;
  }
}

const goals: NodeFactory = (site) => {
  const all = site.branches().map((branch, i) => ({
    node: site.children[i],
    priority: branch.constant<number>("priority"),
    controls: branch.constant<readonly string[]>("controls"),
  }));
  const byPriority = [...all]
    .sort((a, b) => a.priority - b.priority)
    .map((goal) => {
      const rivals = all.filter(
        (other) => other !== goal && other.controls.some((each) => goal.controls.includes(each)),
      );
      return {
        node: goal.node,
        blockers: rivals.filter((rival) => rival.priority <= goal.priority).map((rival) => rival.node),
        lowerPriority: rivals.filter((rival) => rival.priority > goal.priority).map((rival) => rival.node),
      };
    });
  return new LambdaNode(site, (run) => {
    for (const { node, blockers, lowerPriority } of byPriority) {
      if (!node.isRunning(run) && blockers.some((blocker) => blocker.isRunning(run))) continue;
      const mark = run.preemptible.length;
      // Added last to first, so that they are halted in file order.
      for (let i = lowerPriority.length - 1; i >= 0; i--)
        if (lowerPriority[i].isRunning(run)) run.preemptible.push(lowerPriority[i]);
      const status = node.tick(run);
      run.unmarkPreemptible(mark);
      if (status === "running") for (const rival of lowerPriority) rival.halt(run);
    }
    return "running";
  });
};

export const STATES: Readonly<Record<string, NodeFactory>> = {
  stateMachine: (site) => new StateMachine(site),
  state: (site) => new State(site),
  goals,
  goal: passThrough,
};
