import type { Being } from "./being.js";
import type { DeathSpawnQueue } from "./death-spawn-queue.js";
import type { Deaths } from "./deaths.js";
import type { Props } from "./props.js";

/** Takes dead bodies through their death config: the sound, the spawns and, in the end, removal. */
export class DeathFlow {
  constructor(
    private readonly deaths: Deaths,
    private readonly props: Props,
    private readonly deathSpawns: DeathSpawnQueue,
  ) {}

  /** Advances a dying creature by one tick. */
  advance(being: Being, elapsed: number): void {
    const { dying, deathFlow } = being;
    if (!dying || !deathFlow || being.phase !== "dying") return;
    const first = !dying.started;
    dying.started = true;
    dying.time += first ? 0 : elapsed;
    const over = dying.time >= being.deathLength;
    if (first) {
      this.props.playIfDefined(being, "death");
      if (!(dying.suicide && deathFlow.disableDeathSpawnOnSuicide))
        this.deathSpawns.queue(being, being.compiled.deathSpawns);
    }
    if (over) this.deaths.remove(being);
  }
}
