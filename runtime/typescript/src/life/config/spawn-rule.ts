import type { SpawnAreaRow, SpawnRow, SpawnWavesRow } from "../../bundle/rows.js";
import type { ProgramLinker } from "../../interpreter/program-linker.js";
import type { Program } from "../../program.js";
import type { Code } from "../../run.js";
import { micros } from "../../value.js";
import type { Area } from "../../world/game-world.js";

/** A set number of creatures. Unlike its row's, its times are microseconds. */
export type Wave = SpawnWavesRow;

/** A compiled spawn rule and its schedule. The schedule depends only on the time, in microseconds. */
export class SpawnRule {
  readonly program: Program;
  readonly when: Code<boolean>;
  readonly groupSize: Code<number>;
  readonly area: Area | undefined;
  readonly waves: readonly Wave[];
  private readonly delay: number;
  private readonly interval: number;
  private readonly repeatAfter: number;

  constructor(
    readonly row: SpawnRow,
    linker: ProgramLinker,
  ) {
    this.program = linker.program(row.program);
    this.when = linker.code(row.when);
    this.groupSize = linker.code(row.groupSize);
    this.area = areaOf(row.area);
    this.waves = row.waves.map((wave) => ({ ...wave, at: micros(wave.at), over: micros(wave.over) }));
    this.delay = micros(row.delay);
    this.interval = micros(row.interval);
    this.repeatAfter = micros(row.repeatAfter[0] ?? 0);
  }

  /** Whether a group is due after `before`, up to and including `now`. */
  hasGroup(before: number, now: number): boolean {
    const { waves, delay, interval } = this;
    return (
      waves.length === 0 &&
      now >= delay &&
      (interval === 0 || Math.floor((now - delay) / interval) > Math.floor((before - delay) / interval))
    );
  }

  /** How many creatures a wave should have spawned by `time`, over all its rounds. */
  dueBy(wave: Wave, time: number): number {
    const { delay, repeatAfter } = this;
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
    const { waves, delay, repeatAfter } = this;
    let started = 0;
    for (const wave of waves) {
      const since = time - delay - wave.at;
      if (since < 0) continue;
      started += repeatAfter === 0 ? 1 : Math.floor(since / repeatAfter) + 1;
    }
    return started;
  }
}

function areaOf({ from: [from], to: [to] }: SpawnAreaRow): Area | undefined {
  if (!from || !to) return undefined;
  return [Math.min(from.x, to.x), Math.min(from.y, to.y), Math.max(from.x, to.x), Math.max(from.y, to.y)];
}

/** Spreads a round evenly: the first creature comes at its start, and the last at its end. */
function dueInRound({ at, count, over }: Wave, time: number): number {
  if (time < at) return 0;
  if (time >= at + over) return count;
  return Math.min(count, 1 + Math.trunc(((time - at) / over) * (count - 1)));
}
