import { distance, micros, NONE } from "../value.js";
import type { Being } from "./being.js";
import type { Life } from "./life.js";

/** The death flow, from the fatal blow to removal. */
export class Deaths {
  private readonly leaving: Being[] = [];

  constructor(private readonly life: Life) {}

  /** Kills a creature outright. */
  kill(being: Being, killer: Being | undefined, cause: string): void {
    this.life.reactions.batch(() => this.die(being, killer, cause, false));
  }

  suicide(being: Being): void {
    this.life.reactions.batch(() => this.die(being, undefined, "suicide", true));
  }

  /** Takes a creature out of the world with no death, by the end of the tick. */
  remove(being: Being): void {
    this.life.requireNotThinking();
    if (!being.isPresent) return;
    this.life.spawners.count(being, being.isAlive ? -1 : 0);
    being.phase = "destroying";
    this.leaving.push(being);
    this.life.riding.dismount(being);
    this.life.reactions.batch(() => this.life.reactions.halt(being));
  }

  die(being: Being, attacker: Being | undefined, cause: string, suicide: boolean): void {
    if (!being.isAlive) return;
    const { life } = this;
    const killer = attacker ?? (suicide ? undefined : life.combat.recentAttacker(being));
    const other = killer?.id ?? NONE;
    const from = (attacker ?? being).position;
    const far = distance(being.position, from) || 1;
    const hitDirection = { x: (being.position.x - from.x) / far, y: (being.position.y - from.y) / far };
    being.health = 0;
    being.fire = undefined;
    being.phase = "dying";
    being.dying = { suicide, killer: other, hitDirection, started: false, time: 0 };
    life.spawners.count(being, -1);
    life.reporter.add("death", being, { what: cause, other });
    life.riding.dismount(being);
    life.reactions.halt(being);
    life.reactions.trigger(being, "died", { other, cause });
    if (killer) life.reactions.trigger(killer, "killed", { other: being.id, cause });
  }

  /** Whether it has no health, or has reached its life span. */
  shouldDie(being: Being): boolean {
    return being.health <= 0 || this.isOld(being);
  }

  /** Ends the life of one that is spent. */
  killIfDue(being: Being): void {
    if (this.shouldDie(being)) this.kill(being, undefined, this.isOld(being) ? "age" : "weakness");
  }

  /** Takes a dying creature one tick further. */
  advance(being: Being, elapsed: number): void {
    const { dying, deathFlow } = being;
    if (!dying || !deathFlow || being.phase !== "dying") return;
    const first = !dying.started;
    dying.started = true;
    dying.time += first ? 0 : elapsed;
    const over = dying.time >= being.deathLength;
    if (first) {
      this.life.props.playIfDefined(being, "death");
      if (!(dying.suicide && deathFlow.disableDeathSpawnOnSuicide))
        this.life.deathSpawns.queue(being, deathFlow.spawns);
    }
    if (over) this.remove(being);
  }

  /** Lets go of those that are being destroyed. */
  sweep(): void {
    const gone = this.leaving.splice(0).sort((a, b) => a.id - b.id);
    for (const being of gone) {
      being.phase = "gone";
      this.life.space.leave(being);
      this.life.reporter.add("remove", being);
    }
    for (const being of gone) this.life.beings.delete(being.id);
  }

  private isOld(being: Being): boolean {
    const { enable, lifeSpan } = being.compiled.row.death;
    return enable && lifeSpan >= 0 && this.life.now - being.origin.time >= micros(lifeSpan);
  }
}
