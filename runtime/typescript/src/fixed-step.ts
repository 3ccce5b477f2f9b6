import { nearestWhole } from "./value.js";

/** A longer frame, as after a breakpoint, counts as this long. Catching up in full would make the next frame longer still. */
const LONGEST_FRAME = 0.25;
/** Frames that add up to exactly a tick must not fall short of it by rounding. */
const ROUNDING = 1e-9;

/** What counts its own ticks: a `Population`, or a `Life`. */
export interface Clocked {
  /** How many ticks have been run. */
  readonly ticks: number;
  /** The game's time at the latest tick. */
  readonly seconds: number;
}

/**
 * Ticks at a fixed rate, whatever the frame rate. Call `advance` once a frame, and draw each thing `alpha` of the way from
 * where it was before the latest tick to where it is now.
 */
export class FixedStep {
  /** The time that has passed and has not been ticked, in ticks. */
  private owed = 0;

  /** For example, `new FixedStep(bundle.tickRate, life, (seconds) => life.tick(seconds))`. */
  constructor(
    private readonly tickRate: number,
    /** Says where the run is, so that the time follows a load. */
    private readonly clock: Clocked,
    /** Runs one, at the game's time. */
    private readonly tick: (seconds: number) => void,
  ) {
    if (!Number.isInteger(tickRate) || tickRate < 1)
      throw new RangeError(`The tick rate must be a whole number from 1 up, not ${tickRate}.`);
  }

  /** How much of the next tick's time has passed, from 0 up to 1. */
  get alpha(): number {
    return Math.max(0, this.owed);
  }

  /** Runs the ticks that fall due in a frame of this length. A frame of more than a quarter of a second counts as that. */
  advance(frameSeconds: number): void {
    if (typeof frameSeconds !== "number" || !(frameSeconds >= 0))
      throw new RangeError(`A frame must last 0 or more seconds, not ${frameSeconds}.`);
    const { tickRate, clock } = this;
    this.owed += Math.min(frameSeconds, Math.max(LONGEST_FRAME, 1 / tickRate)) * tickRate;
    while (this.owed >= 1 - ROUNDING) {
      this.owed--;
      // A save may have been made at another rate.
      this.tick(clock.ticks === 0 ? 0 : (nearestWhole(clock.seconds * tickRate) + 1) / tickRate);
    }
  }
}
