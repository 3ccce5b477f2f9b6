import type { Being } from "./being.js";
import type { LifeState } from "./life-state.js";
import type { Damage } from "./systems/damage.js";
import type { Fire } from "./systems/fire.js";

/** Damages, heals and ignites creatures. */
export class Combat {
  /** @internal */
  constructor(
    private readonly state: LifeState,
    private readonly damage: Damage,
    private readonly fire: Fire,
  ) {}

  /** Damages a creature, and runs the reactions that follow. `cause` is any name, which reactions can test. */
  hurt(victim: Being, attacker: Being | undefined, damage: number, cause: string): void {
    this.state.requireOwn(victim, attacker);
    this.damage.hurt(victim, attacker, damage, cause);
  }

  /**
   * Says that the game has damaged a creature whose health it keeps, so that its reactions, and perhaps its death, follow. Call it
   * after the health has fallen. A report from within `Health.damage` is ignored, so one handler may report all damage.
   */
  reportDamage(victim: Being, attacker: Being | undefined, damage: number, cause: string): void {
    this.state.requireOwn(victim, attacker);
    this.damage.report(victim, attacker, damage, cause);
  }

  /** Gives health, up to the maximum. */
  heal(being: Being, amount: number): void {
    this.state.requireOwn(being);
    this.damage.heal(being, amount);
  }

  /**
   * Sets a creature alight for at least this long. It loses `damage` each second, and water puts it out. The fire counts as the
   * attacker's attack each time that it does damage.
   */
  ignite(being: Being, seconds: number, damage: number, attacker?: Being): void {
    this.state.requireOwn(being, attacker);
    this.fire.ignite(being, attacker, seconds, damage);
  }
}
