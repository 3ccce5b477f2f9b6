import { named } from "../names.js";
import { randomIdOf } from "../random-hash.js";
import { micros, NONE, type Point } from "../value.js";
import type { Being } from "./being.js";
import type { Births } from "./births.js";
import type { DeathSpawn } from "./death-spawn.js";
import type { LifeState } from "./life-state.js";
import type { Loot, LootTable } from "./loot.js";
import type { Props } from "./props.js";
import { type Attachment, offsetFrom, type Pose, type Prop } from "./props.js";
import { SafetyLimit } from "./safety-limit.js";

/** How far from its place each further creature of an entry may land, so that they do not overlap. */
const SCATTER = 0.5;
/** All engines hash this text. Changing it changes the random numbers. */
const RANDOM_ID = randomIdOf("aftermath");

/** One entry of one death. */
interface PendingSpawn {
  readonly body: Being;
  readonly entry: DeathSpawn;
  readonly due: number;
  /** What a loot entry rolled on the first dying tick, while the killer was still there. */
  readonly loot: Loot | undefined;
  /** Where the body was last seen. */
  pose: Pose;
}

const poseOf = ({ position, facing }: Pose): Pose => ({ position, facing });

/** Holds the spawns of deaths until their delays are over, even if the body is removed first. */
export class DeathSpawnQueue {
  readonly lootTables = new Map<string, LootTable>();
  private readonly waiting: PendingSpawn[] = [];

  constructor(
    private readonly state: LifeState,
    private readonly births: Births,
    private readonly props: Props,
  ) {}

  queue(body: Being, entries: readonly DeathSpawn[]): void {
    const { state } = this;
    for (const entry of entries) {
      if (!this.props.hasRoom(this.waiting.length)) continue;
      const loot =
        entry.kind === "loot"
          ? named(this.lootTables, entry.what, "loot table").roll(
              body,
              state.find(body.dying?.killer ?? NONE),
              entry.index,
            )
          : undefined;
      this.waiting.push({ body, entry, due: state.now + micros(entry.delay), loot, pose: poseOf(body) });
    }
  }

  advance(): void {
    for (const pending of this.waiting.splice(0)) {
      const { body, pose, entry } = pending;
      const there = body.phase !== "gone";
      if (there && (body.position.x !== pose.position.x || body.position.y !== pose.position.y))
        pending.pose = poseOf(body);
      if (pending.due > this.state.now) this.waiting.push(pending);
      else this.release(pending, there && (body.phase === "dying" || entry.delay === 0));
    }
  }

  private release(pending: PendingSpawn, bodyIsThere: boolean): void {
    const { body, entry, loot, pose } = pending;
    const at = offsetFrom(pose, entry.offset);
    const attachment =
      entry.attached && bodyIsThere
        ? { parent: body.id, offset: entry.offset, goesWithParent: entry.despawnWithParent }
        : undefined;
    if (loot) this.props.dropLoot(body, loot, at);
    else if (entry.kind === "creature") this.spawn(pending, at, attachment);
    else this.props.show(body, entry.kind as Prop["kind"], entry.what, entry.amount, at, entry.lifeSpan, attachment);
  }

  private spawn({ body, entry, pose }: PendingSpawn, at: Point, attachment: Attachment | undefined): void {
    const { state } = this;
    const generation = body.origin.generation + 1;
    if (generation > SafetyLimit.GENERATIONS) {
      state.reporter.reportLimit("GENERATIONS");
      return;
    }
    const scatter = (draw: number) => (state.roll(body.id, RANDOM_ID, draw) * 2 - 1) * SCATTER;
    for (let i = 0; i < entry.amount; i++) {
      const scattered = i === 0 ? at : { x: at.x + scatter(2 * i), y: at.y + scatter(2 * i + 1) };
      const place = [scattered, at].find((spot) => state.space.canStand(spot, 0)) ?? pose.position;
      const born = this.births.spawn(entry.what, place, {
        generation,
        prepare: (being) => being.turn(pose.facing.x, pose.facing.y),
      });
      if (!born) return;
      if (entry.lifeSpan >= 0 || attachment)
        this.props.show(born, "lease", born.creature, 1, born.position, entry.lifeSpan, attachment);
    }
  }
}
