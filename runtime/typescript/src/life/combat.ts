import { ENTITY } from "../type.js";
import { micros, NONE } from "../value.js";
import type { Being } from "./being.js";
import type { Deaths } from "./deaths.js";
import type { LifeState } from "./life-state.js";
import type { Props } from "./props.js";
import type { ReactionQueue } from "./reaction-queue.js";

const SECOND = micros(1);

/** Damages, heals and ignites creatures. */
export class Combat {
  /** @internal */
  constructor(
    private readonly state: LifeState,
    private readonly reactions: ReactionQueue,
    private readonly deaths: Deaths,
    private readonly props: Props,
  ) {}

  /** Damages a creature, and runs the reactions that follow. */
  hurt(victim: Being, attacker: Being | undefined, damage: number, cause: string): void {
    const { reactions } = this;
    reactions.post(() => {
      if (!victim.isAlive) return;
      const left = reactions.trigger(victim, "struck", { other: attacker?.id ?? NONE, damage, cause }) ?? damage;
      if (left > 0 && victim.isAlive) this.applyDamage(victim, attacker, Math.min(victim.health, left), cause);
    });
  }

  heal(being: Being, amount: number): void {
    if (being.isAlive && amount > 0) being.health = Math.min(being.attribute("maxHealth"), being.health + amount);
  }

  /**
   * Sets a creature alight for at least this long. It loses `damage` each second, and water puts it out. The fire counts as the
   * attacker's attack each time that it does damage.
   */
  ignite(being: Being, seconds: number, damage: number, attacker?: Being): void {
    if (!being.isAlive || !(seconds > 0)) return;
    const { now } = this.state;
    const old = being.fire;
    const by = attacker && attacker !== being ? attacker.id : NONE;
    const until = now + micros(seconds);
    if (old) {
      const keepsCredit = by === NONE && until <= old.until;
      being.fire = { until: Math.max(until, old.until), next: old.next, damage, by: keepsCredit ? old.by : by };
    } else {
      being.fire = { until, next: now + SECOND, damage, by };
    }
    this.noteAttack(being, by);
  }

  /** @internal */
  burn(being: Being): void {
    const { fire } = being;
    if (!fire) return;
    const { now, space } = this.state;
    const wet = !being.isAloft && space.waterDepth(being.position) > 0;
    const due = !wet && now >= fire.next && fire.next <= fire.until;
    if (wet || now >= fire.until) being.fire = undefined;
    else if (due) being.fire = { ...fire, next: fire.next + SECOND };
    if (!due) return;
    this.noteAttack(being, fire.by);
    this.hurt(being, undefined, fire.damage, "fire");
  }

  private noteAttack(victim: Being, attacker: number): void {
    if (attacker === NONE || attacker === victim.id) return;
    victim.lastAttacker = attacker;
    victim.attackedAt = this.state.now;
  }

  private applyDamage(victim: Being, attacker: Being | undefined, damage: number, cause: string): void {
    const { state } = this;
    const other = attacker?.id ?? NONE;
    victim.health -= damage;
    victim.wasHurt = true;
    this.noteAttack(victim, other);
    if (attacker) state.reporter.add({ kind: "hit", being: attacker, target: victim.id, damage, cause });
    else state.reporter.add({ kind: "hurt", being: victim, damage, cause });
    // A game may declare its own `hurt` event, with another type of value.
    victim.agent.send("hurt", state.bundle.events.get("hurt") === ENTITY ? other : undefined);
    this.reactions.trigger(victim, "hurt", { other, damage, cause });
    if (attacker) this.reactions.trigger(attacker, "hit", { other: victim.id, damage, cause });
    if (victim.health > 0) this.props.playIfDefined(victim, "hurt");
    else this.deaths.die(victim, attacker, cause, false);
  }
}
