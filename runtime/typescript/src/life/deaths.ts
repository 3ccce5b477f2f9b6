import { distance, micros, NONE } from "../value.js";
import type { Being } from "./being.js";
import type { LifeState } from "./life-state.js";
import type { ReactionQueue } from "./reaction-queue.js";
import type { Riding } from "./riding.js";

/** Kills creatures, and removes them from the world. */
export class Deaths {
  /** @internal */
  constructor(
    private readonly state: LifeState,
    private readonly reactions: ReactionQueue,
    private readonly riding: Riding,
  ) {}

  /** Kills a creature outright. */
  kill(being: Being, killer: Being | undefined, cause: string): void {
    this.reactions.batch(() => this.die(being, killer, cause, false));
  }

  suicide(being: Being): void {
    this.reactions.batch(() => this.die(being, undefined, "suicide", true));
  }

  /** Takes a creature out of the world with no death, by the end of the tick. */
  remove(being: Being): void {
    this.state.requireNotThinking();
    if (!being.isPresent) return;
    this.state.beings.markLeaving(being);
    this.riding.dismount(being);
    this.reactions.batch(() => this.reactions.halt(being));
  }

  /** @internal */
  die(being: Being, attacker: Being | undefined, cause: string, suicide: boolean): void {
    if (!being.isAlive) return;
    const { state } = this;
    const killer = attacker ?? (suicide ? undefined : this.recentAttacker(being));
    const other = killer?.id ?? NONE;
    const from = (attacker ?? being).position;
    const far = distance(being.position, from) || 1;
    const hitDirection = { x: (being.position.x - from.x) / far, y: (being.position.y - from.y) / far };
    being.health = 0;
    being.fire = undefined;
    being.dying = { suicide, killer: other, hitDirection, started: false, time: 0 };
    state.beings.markDying(being);
    state.reporter.add({ kind: "death", being, killer: other, cause });
    this.riding.dismount(being);
    this.reactions.halt(being);
    this.reactions.trigger(being, "died", { other, cause });
    if (killer) this.reactions.trigger(killer, "killed", { other: being.id, cause });
  }

  /** Whether it has no health, or has reached its life span. @internal */
  shouldDie(being: Being): boolean {
    return being.health <= 0 || this.isOld(being);
  }

  /** @internal */
  killIfDue(being: Being): void {
    if (this.shouldDie(being)) this.kill(being, undefined, this.isOld(being) ? "age" : "weakness");
  }

  /** The creature that attacked recently enough to be credited with the kill, if it is still in the world. */
  private recentAttacker(victim: Being): Being | undefined {
    const recent = this.state.now - victim.attackedAt <= micros(victim.compiled.row.killCredit);
    return recent ? this.state.find(victim.lastAttacker) : undefined;
  }

  private isOld(being: Being): boolean {
    const { enable, lifeSpan } = being.compiled.death;
    return enable && lifeSpan >= 0 && this.state.now - being.origin.time >= micros(lifeSpan);
  }
}
