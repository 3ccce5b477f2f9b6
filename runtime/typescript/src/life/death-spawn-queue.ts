import { type DeathSpawnRow, named } from "../bundle.js";
import { randomIdOf } from "../random-hash.js";
import { micros, NONE, type Point } from "../value.js";
import type { Being } from "./being.js";
import { SafetyLimit } from "./event-reporter.js";
import type { Life } from "./life.js";
import type { Loot } from "./loot.js";
import { type Attachment, offsetFrom, type Pose, type Prop } from "./props.js";

/** How far from its place each further creature of an entry may land, so that they do not start as one. */
const SCATTER = 0.5;
const RANDOM_ID = randomIdOf("aftermath");

/** One entry of one death. */
interface PendingSpawn {
  readonly body: Being;
  readonly entry: DeathSpawnRow;
  readonly due: number;
  /** What a loot entry rolled on the first dying tick, while the killer was still there. */
  readonly loot: Loot | undefined;
  /** Where the body was last seen. */
  pose: Pose;
}

const poseOf = ({ position, facing }: Pose): Pose => ({ position, facing });

/** What deaths have queued and is not yet due. It outlives the bodies. */
export class DeathSpawnQueue {
  private readonly waiting: PendingSpawn[] = [];

  constructor(private readonly life: Life) {}

  queue(body: Being, entries: readonly DeathSpawnRow[]): void {
    const { life } = this;
    for (const entry of entries) {
      if (!life.props.hasRoom(this.waiting.length)) continue;
      const loot =
        entry.kind === "loot"
          ? named(life.loot, entry.what, "loot table").roll(
              life,
              body,
              life.find(body.dying?.killer ?? NONE),
              entry.index,
            )
          : undefined;
      this.waiting.push({ body, entry, due: life.now + micros(entry.delay), loot, pose: poseOf(body) });
    }
  }

  advance(): void {
    for (const pending of this.waiting.splice(0)) {
      const { body, pose, entry } = pending;
      const there = body.phase !== "gone";
      if (there && (body.position.x !== pose.position.x || body.position.y !== pose.position.y))
        pending.pose = poseOf(body);
      if (pending.due > this.life.now) this.waiting.push(pending);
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
    if (loot) this.life.props.dropLoot(body, loot, at);
    else if (entry.kind === "creature") this.spawn(pending, at, attachment);
    else
      this.life.props.show(body, entry.kind as Prop["kind"], entry.what, entry.amount, at, entry.lifeSpan, attachment);
  }

  private spawn({ body, entry, pose }: PendingSpawn, at: Point, attachment: Attachment | undefined): void {
    const { life } = this;
    const generation = body.origin.generation + 1;
    if (generation > SafetyLimit.GENERATIONS) {
      life.reporter.reportLimit("GENERATIONS");
      return;
    }
    const scatter = (draw: number) => (life.roll(body.id, RANDOM_ID, draw) * 2 - 1) * SCATTER;
    for (let i = 0; i < entry.amount; i++) {
      const scattered = i === 0 ? at : { x: at.x + scatter(2 * i), y: at.y + scatter(2 * i + 1) };
      const place = [scattered, at].find((spot) => life.space.canStand(spot, 0)) ?? pose.position;
      const born = life.births.spawn(entry.what, place, {
        generation,
        prepare: (being) => being.turn(pose.facing.x, pose.facing.y),
      });
      if (!born) return;
      if (entry.lifeSpan >= 0 || attachment)
        life.props.show(born, "lease", born.creature, 1, born.position, entry.lifeSpan, attachment);
    }
  }
}
