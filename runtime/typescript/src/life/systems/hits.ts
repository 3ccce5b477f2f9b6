import type { Point3 } from "../../value.js";
import { ORIGIN } from "../../value.js";
import { moved } from "../../world/directions.js";
import type { Being } from "../being.js";
import type { LifeState } from "../life-state.js";
import type { ReactionQueue } from "../reaction-queue.js";
import type { Damage } from "./damage.js";
import type { Effects } from "./effects.js";

/** What a strike or a projectile does to one creature. */
export interface Hit {
  /** An id, since the attacker may be gone. */
  readonly attacker: number;
  readonly damage: number;
  readonly cause: string;
  /** The way that the victim is knocked, as a step of one metre. */
  readonly direction: Point3;
  readonly knockBack: number;
  /** The name of a status effect; empty for none. */
  readonly effect: string;
}

/** Applies hits: the knock-back, then the damage, then the effect. */
export class Hits {
  constructor(
    private readonly state: LifeState,
    private readonly reactions: ReactionQueue,
    private readonly damage: Damage,
    private readonly effects: Effects,
  ) {}

  apply(victim: Being, { attacker, damage, cause, direction, knockBack, effect }: Hit): void {
    const { state } = this;
    this.reactions.post(victim, () => {
      const { x, y } = moved(ORIGIN, direction, knockBack);
      if (victim.isAlive && (x !== 0 || y !== 0)) state.surroundings.push(victim.id, x, y);
      if (damage > 0) this.damage.deal(victim, state.find(attacker), damage, cause);
      const type = state.content.effects.get(effect);
      if (type) this.effects.give(victim, type, attacker, type.duration);
    });
  }
}
