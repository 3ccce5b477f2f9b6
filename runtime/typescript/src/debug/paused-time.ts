import type { Clock } from "../clock.js";
import { START } from "../clock.js";

/** Leaves the time for which the editor has paused the agents out of their clock, so that no timer runs out meanwhile. */
export class PausedTime {
  private leftOut = 0;
  /** The game's time at the first tick that was skipped. A game whose time follows the agents' clock gives that same time again. */
  private skippedFrom: number | undefined = undefined;
  private lastSkipped = 0;
  /** Whether the game's time has gone back in this pause. Then it is the agents' own plus an uneven frame, and has no pause in it. */
  private hasGoneBack = false;
  /** Where the agents' clock was left. If it is anywhere else, the game has loaded a save, and its time starts afresh. */
  private expected = START;

  constructor(private readonly clock: Clock) {}

  skip(seconds: number): void {
    this.followLoads();
    this.hasGoneBack = this.skippedFrom !== undefined && (this.hasGoneBack || seconds < this.lastSkipped);
    this.skippedFrom ??= seconds;
    this.lastSkipped = seconds;
    this.noteClock();
  }

  /** The agents' time for a tick that is to run. */
  timeOf(seconds: number): number {
    if (this.leftOut === 0 && this.skippedFrom === undefined) return seconds;
    this.followLoads();
    if (!this.hasGoneBack) this.leftOut += Math.max(0, seconds - (this.skippedFrom ?? seconds));
    this.skippedFrom = undefined;
    return Math.max(0, seconds - this.leftOut);
  }

  ticked(): void {
    if (this.leftOut > 0) this.noteClock();
  }

  private noteClock(): void {
    const { tick, now, dt } = this.clock;
    this.expected = { tick, now, dt };
  }

  private followLoads(): void {
    if (this.clock.tick === this.expected.tick && this.clock.now === this.expected.now) return;
    this.leftOut = 0;
    this.skippedFrom = undefined;
  }
}
