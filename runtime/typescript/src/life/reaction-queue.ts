import type { InstantTreeRow } from "../bundle.js";
import type { Value } from "../value.js";
import type { Being } from "./being.js";
import { SafetyLimit } from "./event-reporter.js";
import type { Life } from "./life.js";

/** The queue in which blows land and reactions run, one after another. What one of them sets off waits until it has ended. */
export class ReactionQueue {
  /** How many have been set off by others in this tick. */
  chained = 0;
  private readonly queue: { depth: number; work: () => void }[] = [];
  private depth = -1;

  constructor(private readonly life: Life) {}

  /** Does work that runs trees: now, or after the work that is under way. Past a cap it is dropped. */
  post(work: () => void): void {
    const most = SafetyLimit.REACTIONS + this.life.beings.size;
    if (this.depth >= SafetyLimit.CHAIN) this.life.reporter.reportLimit("CHAIN");
    else if (this.depth > 0 && ++this.chained > most) this.life.reporter.reportLimit("REACTIONS", most);
    else this.batch(work);
  }

  /** As `post`, for work that happens at most once in a creature's life, and so needs no cap. */
  batch(work: () => void): void {
    this.life.requireNotThinking();
    this.queue.push({ depth: this.depth + 1, work });
    if (this.depth >= 0) return;
    try {
      for (const job of this.queue) {
        this.depth = job.depth;
        job.work();
        this.life.flush();
      }
    } finally {
      this.depth = -1;
      this.queue.length = 0;
    }
    if (!this.life.isTicking) this.life.deaths.sweep();
  }

  /** Runs a reaction, from within posted work, and returns what it left in its key `damage`, if it has one. */
  trigger(being: Being, name: string, values: Readonly<Record<string, Value>> = {}): number | undefined {
    const tree = being.compiled.reactions.get(name);
    return tree && being.isPresent ? this.run(being, tree, values) : undefined;
  }

  run(being: Being, tree: InstantTreeRow, values: Readonly<Record<string, Value>> = {}): number | undefined {
    const { keys, program } = being.agent;
    const indexOf = (name: string) => tree.keys.find((key) => key.name === name)?.index ?? -1;
    for (const [name, value] of Object.entries(values)) if (indexOf(name) >= 0) keys[indexOf(name)] = value;
    this.life.run.load(being.agent).tickRound(program.nodes[tree.root], being.reactions++);
    const left = keys[indexOf("damage")] as number | undefined;
    for (const { index } of tree.keys) keys[index] = program.starts[index];
    this.life.condition.refresh(being);
    this.life.flush();
    return left;
  }

  /** Stops a brain, from within posted work. */
  halt(being: Being): void {
    this.life.run.halt(being.agent);
    being.publish();
  }
}
