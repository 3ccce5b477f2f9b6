import type { Json } from "../../save/exact-json.js";
import { writeNumber } from "../../save/exact-json.js";
import type { Saved } from "../../save/saved.js";

import { NONE } from "../../value.js";
import { damageIn, healIn } from "../../world/game-parts.js";
import type { Being } from "../being.js";
import type { LifeState } from "../life-state.js";
import type { LifeSystem } from "../life-system.js";
import type { LoadedBeings } from "../loaded-beings.js";
import type { ReactionQueue } from "../reaction-queue.js";
import type { Deaths } from "./deaths.js";
import type { Props } from "./props.js";

/** Damage and healing. A creature's health is kept either here or by the game, and never by both. */
export class Damage implements LifeSystem {
  readonly section = "combat";
  /** The one whose damage the game is applying at this Life's request. */
  private beingDamaged: Being | undefined = undefined;

  constructor(
    private readonly state: LifeState,
    private readonly reactions: ReactionQueue,
    private readonly deaths: Deaths,
    private readonly props: Props,
  ) {}

  /** The damage is done even if the attacker has fallen since it struck. */
  hurt(victim: Being, attacker: Being | undefined, damage: number, cause: string): void {
    this.reactions.post(victim, () => {
      if (attacker) attacker.struckAt = this.state.tickNumber;
      this.deal(victim, attacker, damage, cause);
    });
  }

  /** Does damage at once, from within posted work. */
  deal(victim: Being, attacker: Being | undefined, damage: number, cause: string): void {
    if (!victim.isAlive) return;
    const left = this.reactions.trigger(victim, "struck", { other: attacker?.id ?? NONE, damage, cause }) ?? damage;
    const done = left > 0 && victim.isAlive ? this.apply(victim, attacker, left, cause) : 0;
    if (done > 0) this.react(victim, attacker, done, cause);
  }

  /** Runs what follows from damage that the game has applied by itself. */
  report(victim: Being, attacker: Being | undefined, damage: number, cause: string): void {
    if (!victim.gameHealth)
      throw new Error(`This Life keeps the health of creature ${victim.id}, so damage it with hurt.`);
    if (victim === this.beingDamaged || !(damage > 0)) return;
    this.reactions.post(victim, () => {
      if (attacker) attacker.struckAt = this.state.tickNumber;
      if (victim.isAlive) this.react(victim, attacker, damage, cause);
    });
  }

  heal(being: Being, amount: number): void {
    if (!being.isAlive || !(amount > 0)) return;
    const most = being.attribute("maxHealth");
    const { health, gameHealth } = being;
    if (!gameHealth) being.health = Math.min(most, health + amount);
    else if (health < most) healIn(gameHealth, being.id, Math.min(amount, most - health));
  }

  noteAttack(victim: Being, attacker: number): void {
    if (attacker === NONE || attacker === victim.id) return;
    victim.lastAttacker = attacker;
    victim.attackedAt = this.state.now;
  }

  entered(being: Being): void {
    const health = this.state.game?.health;
    being.gameHealth = health && (health.owns?.(being.id) ?? true) ? health : undefined;
  }

  writeSection(): Json {
    return this.state.beings.inOrder().map(({ id, health, struckAt, hurtAt, lastAttacker, attackedAt }) => ({
      id,
      health: writeNumber(health),
      struckAt,
      hurtAt,
      lastAttacker,
      attackedAt,
    }));
  }

  readSection(section: Saved, beings: LoadedBeings): undefined {
    beings.forAll(section, (saved, being) => {
      being.ownHealth = saved.at("health").number();
      being.struckAt = saved.at("struckAt").integer();
      being.hurtAt = saved.at("hurtAt").integer();
      being.lastAttacker = saved.at("lastAttacker").entity();
      being.attackedAt = saved.at("attackedAt").whole();
    });
  }

  /** Takes health, and returns how much. */
  private apply(victim: Being, attacker: Being | undefined, damage: number, cause: string): number {
    const before = victim.health;
    if (!victim.gameHealth) {
      const done = Math.min(before, damage);
      victim.health = before - done;
      return done;
    }
    this.beingDamaged = victim;
    try {
      damageIn(victim.gameHealth, victim.id, attacker?.id ?? NONE, damage, cause);
    } finally {
      this.beingDamaged = undefined;
    }
    return before - victim.health;
  }

  private react(victim: Being, attacker: Being | undefined, damage: number, cause: string): void {
    const { state, reactions } = this;
    const other = attacker?.id ?? NONE;
    victim.hurtAt = state.tickNumber;
    this.noteAttack(victim, other);
    const { health } = victim;
    if (attacker) state.reporter.add({ kind: "hit", being: attacker, target: victim.id, damage, cause, health });
    else state.reporter.add({ kind: "hurt", being: victim, damage, cause, health });
    state.post(victim, "hurt", other);
    if (attacker) for (const system of state.systems) system.damaged?.(victim, attacker);
    reactions.trigger(victim, "hurt", { other, damage, cause });
    if (attacker) reactions.trigger(attacker, "hit", { other: victim.id, damage, cause });
    if (victim.health > 0) this.props.playIfDefined(victim, "hurt");
    else this.deaths.die(victim, attacker, cause, false);
  }
}
