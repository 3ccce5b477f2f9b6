import type { Json } from "./save/exact-json.js";
import type { Saved } from "./save/saved.js";

/** The `dt` of a first tick. */
export const UNKNOWN = -1;

/** Where a run is in time. Times are microseconds. */
export interface Clock {
  /** The number of the latest tick; -1 before the first. */
  readonly tick: number;
  readonly now: number;
  /** The time since the tick before, or `UNKNOWN`. */
  readonly dt: number;
}

export const START: Clock = { tick: -1, now: 0, dt: UNKNOWN };

export const writeClock = ({ tick, now, dt }: Clock): Json => ({ ticks: tick + 1, now, dt });

export function readClock(saved: Saved): Clock {
  return { tick: saved.at("ticks").integer(0) - 1, now: saved.at("now").whole(0), dt: saved.at("dt").whole(UNKNOWN) };
}

export const wrongTime = (seconds: unknown): Error =>
  new RangeError(`The time must be 0 or more seconds, not ${String(seconds)}.`);
