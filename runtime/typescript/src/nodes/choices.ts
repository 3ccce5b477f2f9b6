import type { NodeFactory } from "../node.js";
import { Node } from "../node.js";
import { pick } from "../random-hash.js";
import type { Code, Run, Status, Tickable } from "../run.js";
import type { Site } from "../site.js";
import { same } from "../value.js";
import { passThrough } from "./composites.js";

/** Runs the first case that equals its value. */
class Switch extends Node {
  private readonly value: Code;
  private readonly cases: readonly (Code | undefined)[];
  private readonly reactive: boolean;

  constructor(site: Site) {
    super(site);
    this.value = site.argument("value");
    this.cases = site.branches().map((branch) => branch.optional("is"));
    this.reactive = site.constant("reactive");
  }

  protected update(run: Run): Status {
    const running = this.runningChild(run);
    const chosen =
      running >= 0 && !this.reactive
        ? running
        : this.cases.findIndex((is) => is === undefined || same(this.value(run), is(run)));
    if (running >= 0 && running !== chosen) this.children[running].halt(run);
    return chosen < 0 ? "failure" : this.children[chosen].tick(run);
  }
}

/** Runs one child, picked at random by weight among those whose guards pass. */
class RandomChoice extends Node {
  private readonly options: readonly { child: Tickable; weight: Code<number> }[];

  constructor(site: Site) {
    super(site);
    this.options = site.branches().map((branch, i) => ({
      child: this.children[i],
      weight: branch.row.type === "option" && branch.row.gameKind === "" ? branch.argument<number>("weight") : () => 1,
    }));
  }

  protected update(run: Run): Status {
    const chosen =
      this.options[this.runningChild(run)] ??
      pick(this.options, ({ child, weight }) => (child.canEnter(run) ? weight(run) : 0), run.roll(this.randomId, 0));
    return chosen?.child.tick(run) ?? "failure";
  }
}

/** Runs the child with the highest score, or the next best if that fails. */
class Utility extends Node {
  private readonly scores: readonly Code<number>[];
  private readonly inertia: Code<number>;

  constructor(site: Site) {
    super(site);
    this.scores = site.branches().map((branch) => branch.argument("score"));
    this.inertia = site.argument("inertia");
  }

  protected update(run: Run): Status {
    const running = this.runningChild(run);
    const tried: boolean[] = [];
    for (let best = this.best(run, running, tried); best >= 0; best = this.best(run, running, tried)) {
      tried[best] = true;
      const rival = running >= 0 && running !== best;
      const status = rival
        ? run.tickPreempting(this.children[best], this.children[running])
        : this.children[best].tick(run);
      if (status !== "failure") {
        if (rival) this.children[running].halt(run);
        return status;
      }
    }
    return "failure";
  }

  private best(run: Run, running: number, tried: readonly boolean[]): number {
    let best = -1;
    let highest = 0;
    for (let i = 0; i < this.scores.length; i++) {
      const score = tried[i] ? 0 : this.scores[i](run);
      const held = score > 0 && i === running ? score + this.inertia(run) : score;
      if (held > highest) [best, highest] = [i, held];
    }
    return best;
  }
}

/** A sequence or selector that takes its children in a random order. */
class Shuffled extends Node {
  private readonly done: number;

  constructor(
    site: Site,
    private readonly continueOn: Status,
  ) {
    super(site);
    this.done = site.cell(this.children.length);
  }

  protected update(run: Run, entering: boolean): Status {
    const done = run.agent.cells.subarray(this.done, this.done + this.children.length);
    if (entering) done.fill(0);
    const left = Array.from(done.keys()).filter((i) => done[i] === 0);
    while (left.length > 0) {
      const running = this.runningChild(run);
      const [next] = left.splice(
        running >= 0 ? left.indexOf(running) : Math.floor(run.roll(this.randomId, left.length) * left.length),
        1,
      );
      const status = this.children[next].tick(run);
      if (status !== this.continueOn) return status;
      done[next] = 1;
    }
    return this.continueOn;
  }
}

export const CHOICES: Readonly<Record<string, NodeFactory>> = {
  switch: (site) => new Switch(site),
  case: passThrough,
  random: (site) => new RandomChoice(site),
  option: passThrough,
  utility: (site) => new Utility(site),
  candidate: passThrough,
  shuffledSequence: (site) => new Shuffled(site, "success"),
  shuffledSelector: (site) => new Shuffled(site, "failure"),
};
