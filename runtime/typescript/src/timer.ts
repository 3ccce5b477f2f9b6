import type { Code, Run } from "./run.js";
import { micros } from "./value.js";

/**
 * A timer of a node's, in each agent's cells. It holds when it started, so an edit of a fixed length applies to a timer that is
 * running. A length that is computed is kept from the start.
 */
export class Timer {
  /** @internal */
  constructor(
    /** The cell that holds one more than the start time, so that 0 is a timer that never started. */
    private readonly started: number,
    private readonly seconds: Code<number>,
    /** The cell that holds a computed length. */
    private readonly length: number | undefined,
  ) {}

  start(run: Run): void {
    run.agent.cells[this.started] = run.now + 1;
    if (this.length !== undefined) run.agent.cells[this.length] = micros(this.seconds(run));
  }

  /** Whether its time has passed, or it never started. */
  isUp(run: Run): boolean {
    return run.agent.cells[this.started] === 0 || run.now >= this.end(run);
  }

  /** The time at which it is up, in microseconds, once it has started. @internal */
  end(run: Run): number {
    const { cells } = run.agent;
    return cells[this.started] - 1 + (this.length === undefined ? micros(this.seconds(run)) : cells[this.length]);
  }
}
