import type { Being } from "./being.js";
import type { EventReporter } from "./event-reporter.js";
import type { Space } from "./space.js";

/** The creatures that are in the world, and how many living ones each spawner has. */
export class BeingList {
  /** In id order. */
  readonly byId = new Map<number, Being>();
  private readonly leaving: Being[] = [];
  private readonly aliveBySpawner = new Map<number, number>();

  constructor(
    private readonly space: Space,
    private readonly reporter: EventReporter,
  ) {}

  add(being: Being): void {
    this.byId.set(being.id, being);
    this.countAlive(being, 1);
  }

  filter(wanted: (being: Being) => boolean): Being[] {
    return Array.from(this.byId.values()).filter(wanted);
  }

  aliveFrom(spawner: number): number {
    return this.aliveBySpawner.get(spawner) ?? 0;
  }

  markDying(being: Being): void {
    being.phase = "dying";
    this.countAlive(being, -1);
  }

  /** Marks a creature for the next `sweep`. */
  markLeaving(being: Being): void {
    if (being.isAlive) this.countAlive(being, -1);
    being.phase = "destroying";
    this.leaving.push(being);
  }

  /** Removes the creatures that are leaving, in id order. */
  sweep(): void {
    const gone = this.leaving.splice(0).sort((a, b) => a.id - b.id);
    for (const being of gone) {
      being.phase = "gone";
      this.space.leave(being);
      this.reporter.add({ kind: "remove", being });
    }
    for (const being of gone) this.byId.delete(being.id);
  }

  private countAlive({ origin }: Being, change: number): void {
    this.aliveBySpawner.set(origin.spawner, this.aliveFrom(origin.spawner) + change);
  }
}
