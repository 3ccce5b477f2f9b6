import type { NodeFactory } from "../node.js";
import { LambdaNode, Node, Timer } from "../node.js";
import type { Code, Run, Status } from "../run.js";
import type { Site } from "../site.js";

/** The sequences and selectors: children in order, for as long as they return `continueOn`. */
class Chain extends Node {
  constructor(
    site: Site,
    private readonly continueOn: Status,
    private readonly reactive: boolean,
  ) {
    super(site);
  }

  protected update(run: Run): Status {
    const running = this.runningChild(run);
    for (let i = this.reactive ? 0 : Math.max(0, running); i < this.children.length; i++) {
      const status =
        i < running ? run.tickPreempting(this.children[i], this.children[running]) : this.children[i].tick(run);
      if (status !== this.continueOn) {
        if (i < running) this.children[running].halt(run);
        return status;
      }
    }
    return this.continueOn;
  }
}

/** Ticks all its unfinished children, until enough have succeeded or failed. */
class Parallel extends Node {
  /** For each child: 1 once it has succeeded, and -1 once it has failed. */
  private readonly results: number;
  private readonly successes: Code<number>;
  private readonly failures: Code<number>;

  constructor(site: Site) {
    super(site);
    this.results = site.cell(this.children.length);
    this.successes = site.argument("successes", this.children.length);
    this.failures = site.argument("failures");
  }

  protected update(run: Run, entering: boolean): Status {
    const results = run.agent.cells.subarray(this.results, this.results + this.children.length);
    if (entering) results.fill(0);
    for (let i = 0; i < results.length; i++) {
      if (results[i] !== 0) continue;
      const status = this.children[i].tick(run);
      if (status !== "running") results[i] = status === "success" ? 1 : -1;
      const outcome = this.outcome(run, results);
      if (outcome !== "running") return outcome;
    }
    return this.outcome(run, results);
  }

  private outcome(run: Run, results: Float64Array): Status {
    const count = (wanted: number) => results.reduce((sum, result) => sum + (result === wanted ? 1 : 0), 0);
    const needed = this.successes(run);
    if (count(1) >= needed) return "success";
    return count(-1) >= this.failures(run) || results.length - count(-1) < needed ? "failure" : "running";
  }
}

const every: NodeFactory = (site) => {
  const timer = new Timer(site);
  const [service, main] = site.children;
  return new LambdaNode(site, (run, entering) => {
    if (entering || timer.isUp(run)) {
      timer.start(run);
      run.tickInstant(service);
    }
    return main.tick(run);
  });
};

/** A node that only passes the tick on. Its parent reads its arguments. */
export const passThrough: NodeFactory = (site) => new LambdaNode(site, (run) => site.children[0].tick(run));

export const COMPOSITES: Readonly<Record<string, NodeFactory>> = {
  sequence: (site) => new Chain(site, "success", false),
  selector: (site) => new Chain(site, "failure", false),
  reactiveSequence: (site) => new Chain(site, "success", true),
  reactiveSelector: (site) => new Chain(site, "failure", true),
  parallel: (site) => new Parallel(site),
  every,
  subtree: passThrough,
};
