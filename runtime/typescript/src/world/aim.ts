import { operand } from "../bundle/program-data.js";
import { ChangingPoint } from "../changing-point.js";
import type { Evaluator } from "../interpreter/evaluator.js";
import { codeOf } from "../interpreter/evaluator.js";
import type { Code, Run } from "../run.js";
import type { Site } from "../site.js";
import type { Point3 } from "../value.js";
import { isPlace, NONE, NOWHERE } from "../value.js";
import type { NodeInfo } from "../watcher.js";
import { noTarget } from "./reasons.js";

/** Whether a task's aim is somewhere. If it is not, a watcher is told. */
export function isAimed(run: Run, node: NodeInfo, at: Point3): boolean {
  const is = isPlace(at);
  if (!is && run.isNoting) run.note(node, noTarget());
  return is;
}

/** The entity whose position a point argument is; nothing if it is any other point. */
export function entityIn(site: Site, argument: string): Code<number> | undefined {
  const op = site.node.data.arguments.get(argument);
  const isEntity = op?.kind === "PROPERTY" && op.callee?.name === "position" && !op.callee.isGames;
  return isEntity ? codeOf(operand(op, 0), site.linker) : undefined;
}

/**
 * The place that a task is aimed at. Unless it is fixed, it follows keys and moving entities, but its random numbers are rolled once.
 * The point that it gives changes when it is next asked.
 */
export class Aim {
  private readonly locate: Evaluator;
  private readonly at = new ChangingPoint(NOWHERE);
  private readonly startTick: number;
  /** The cells of a fixed aim's coordinates. */
  private readonly fixed: readonly number[] | undefined;
  /** The entity whose position the aim is, if it is one and is not fixed. */
  private readonly followed: Code<number> | undefined;

  constructor(site: Site, argument: string, isFixed: boolean) {
    this.locate = site.evaluator(argument);
    this.startTick = site.word("startTick");
    // Named after the expression, so that an edit of it starts the task again.
    this.fixed = isFixed
      ? ["x", "y", "z"].map((axis) => site.number(`${axis} of ${site.source(argument)}`))
      : undefined;
    this.followed = isFixed ? undefined : entityIn(site, argument);
  }

  get followsEntity(): boolean {
    return this.followed !== undefined;
  }

  /** Where it would be if the task started now. */
  place(run: Run): ChangingPoint {
    this.locate(run);
    this.at.copy(run);
    return this.at;
  }

  start(run: Run): void {
    const { fixed } = this;
    const { cells } = run.agent;
    cells[this.startTick] = run.tick;
    if (fixed === undefined) return;
    const { x, y, z } = this.place(run);
    cells[fixed[0]] = x;
    cells[fixed[1]] = y;
    cells[fixed[2]] = z;
  }

  /** Where the running task is aimed. */
  now(run: Run): ChangingPoint {
    const { at, fixed } = this;
    const { cells } = run.agent;
    if (fixed === undefined) {
      run.asOf(cells[this.startTick], this.locate);
      at.copy(run);
    } else {
      at.set(cells[fixed[0]], cells[fixed[1]], cells[fixed[2]]);
    }
    return at;
  }

  /** The id of the entity that the running task follows, or none. */
  target(run: Run): number {
    return this.followed ? run.asOf(run.agent.cells[this.startTick], this.followed) : NONE;
  }
}
