import { micros, NONE } from "../value.js";
import type { Being } from "./being.js";
import type { Life } from "./life.js";

const SECOND = micros(1);

/** Blows, healing and fire. */
export class Combat {
  constructor(private readonly life: Life) {}

  /** Strikes a creature, with all the reactions that follow. */
  hurt(victim: Being, attacker: Being | undefined, damage: number, cause: string): void {
    const { reactions } = this.life;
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
    const { now } = this.life;
    const old = being.fire;
    const by = attacker && attacker !== being ? attacker.id : NONE;
    const until = now + micros(seconds);
    being.fire = old
      ? {
          until: Math.max(until, old.until),
          next: old.next,
          damage,
          by: by !== NONE || until > old.until ? by : old.by,
        }
      : { until, next: now + SECOND, damage, by };
    this.noteAttack(being, by);
  }

  /** Who attacked a creature recently enough to be credited with its death, if that one is still in the world. */
  recentAttacker(victim: Being): Being | undefined {
    const recent = this.life.now - victim.attackedAt <= micros(victim.compiled.row.killCredit);
    return recent ? this.life.find(victim.lastAttacker) : undefined;
  }

  burn(being: Being): void {
    const { fire } = being;
    if (!fire) return;
    const { now, space } = this.life;
    const wet = !being.isAloft && space.waterDepth(being.position) > 0;
    const due = !wet && now >= fire.next && fire.next <= fire.until;
    being.fire = wet || now >= fire.until ? undefined : due ? { ...fire, next: fire.next + SECOND } : fire;
    if (!due) return;
    this.noteAttack(being, fire.by);
    this.hurt(being, undefined, fire.damage, "fire");
  }

  private noteAttack(victim: Being, attacker: number): void {
    if (attacker === NONE || attacker === victim.id) return;
    victim.lastAttacker = attacker;
    victim.attackedAt = this.life.now;
  }

  private applyDamage(victim: Being, attacker: Being | undefined, damage: number, cause: string): void {
    const { life } = this;
    const other = attacker?.id ?? NONE;
    victim.health -= damage;
    victim.wasHurt = true;
    this.noteAttack(victim, other);
    if (attacker) life.reporter.add("hit", attacker, { other: victim.id, amount: damage, what: cause });
    else life.reporter.add("hurt", victim, { amount: damage, what: cause });
    // A game may declare the event anew, with a value of its own.
    victim.agent.send(
      "hurt",
      life.bundle.events.some(({ name, type }) => name === "hurt" && type === "entity") ? other : undefined,
    );
    life.reactions.trigger(victim, "hurt", { other, damage, cause });
    if (attacker) life.reactions.trigger(attacker, "hit", { other: victim.id, damage, cause });
    if (victim.health > 0) life.props.playIfDefined(victim, "hurt");
    else life.deaths.die(victim, attacker, cause, false);
  }
}
