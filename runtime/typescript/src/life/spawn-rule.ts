import type { SpawnRow, WaveRow } from "../bundle.js";
import type { Program } from "../program.js";
import type { Code } from "../run.js";

/** A compiled spawn rule and its schedule. The schedule depends only on the time, in microseconds. */
export class SpawnRule {
  readonly when: Code<boolean>;
  readonly groupSize: Code<number>;

  constructor(
    readonly row: SpawnRow,
    readonly program: Program,
  ) {
    this.when = program.code(row.when);
    this.groupSize = program.code(row.groupSize);
    program.linked();
  }

  /** Whether a group is due after `before`, up to and including `now`. */
  hasGroup(before: number, now: number): boolean {
    const { waves, delay, interval } = this.row;
    return (
      waves.length === 0 &&
      now >= delay &&
      (interval === 0 || Math.floor((now - delay) / interval) > Math.floor((before - delay) / interval))
    );
  }

  /** How many creatures a wave should have spawned by `time`, over all its rounds. */
  dueBy(wave: WaveRow, time: number): number {
    const { delay, repeatAfter } = this.row;
    const since = time - delay;
    if (repeatAfter === 0) return dueInRound(wave, since);
    const finished = Math.max(0, Math.floor((since - wave.at - wave.over) / repeatAfter) + 1);
    let due = finished * wave.count;
    for (let round = finished; round * repeatAfter + wave.at <= since; round++)
      due += dueInRound(wave, since - round * repeatAfter);
    return due;
  }

  /** The number of the latest wave to have started, from 1; 0 before the first. */
  waveAt(time: number): number {
    const { waves, delay, repeatAfter } = this.row;
    let started = 0;
    for (const wave of waves) {
      const since = time - delay - wave.at;
      if (since < 0) continue;
      started += repeatAfter === 0 ? 1 : Math.floor(since / repeatAfter) + 1;
    }
    return started;
  }
}

/** Spreads a round evenly: the first creature comes at its start, and the last at its end. */
function dueInRound({ at, count, over }: WaveRow, time: number): number {
  if (time < at) return 0;
  if (time >= at + over) return count;
  return Math.min(count, 1 + Math.trunc(((time - at) / over) * (count - 1)));
}
