import type { CompiledNode, NodeCode } from "./interpreter/compiled-node.js";
import type { Run, Tickable } from "./run.js";
import type { Site } from "./site.js";
import type { Status } from "./status.js";
import { requireStatus } from "./status.js";

/**
 * A game's own decorator or composite. All agents share the object, so it keeps its state in the agent's cells. The engine
 * tests its guards, halts it and catches what it throws; a subclass supplies `update`.
 */
export abstract class Node implements Tickable {
  protected readonly children: readonly Tickable[];
  protected readonly randomId: number;
  private readonly compiled: CompiledNode;

  constructor(site: Site) {
    this.compiled = site.node;
    this.children = site.children;
    this.randomId = site.randomId;
  }

  /** The code through which the engine calls a game's node. @internal */
  static codeOf(node: Node, site: Site): NodeCode {
    const compiled = site.node;
    if (node?.compiled !== compiled)
      throw new Error(
        `The function for \`${compiled.info.type}\` must return a new Node, made from the site that it is given.`,
      );
    return {
      tick: (run) => requireStatus(node.update(run, !compiled.isRunning(run))),
      halt: (run) => node.halted(run),
    };
  }

  /** Does one tick's work. When it returns success or failure, any child that still runs is halted. */
  protected abstract update(run: Run, entering: boolean): Status;

  /** Called once if the node is stopped before it finishes, after its children have been. */
  protected halted(_run: Run): void {}

  /** Tests the node's guards and, if they hold, runs it for one tick. The engine does not call an override of this. */
  tick(run: Run): Status {
    return this.compiled.tick(run);
  }

  /** Stops the node if it is running: depth first, children first to last. The engine does not call an override of this. */
  halt(run: Run): void {
    this.compiled.halt(run);
  }

  isRunning(run: Run): boolean {
    return this.compiled.isRunning(run);
  }

  /** Whether its guards would let the node be entered now. */
  canEnter(run: Run): boolean {
    return this.compiled.canEnter(run);
  }

  /** The index of the first running child, or -1. */
  protected runningChild(run: Run): number {
    return this.compiled.runningChild(run);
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
