import type { Run } from "../run.js";
import type { Point3 } from "../value.js";
import { NONE, NOWHERE, ORIGIN } from "../value.js";
import type { NodeInfo } from "../watcher.js";
import type { Entities } from "../world/world.js";
import { speedFactorOf } from "./active-effect.js";
import { Being } from "./being.js";
import type { LifeState } from "./life-state.js";
import type { Damage } from "./systems/damage.js";

/** The creatures of a `Life`, as the world verbs see them. */
export class LifeEntities implements Entities {
  constructor(
    private readonly state: LifeState,
    private readonly damage: Damage,
  ) {}

  /** A Life keeps the health that the game does not. */
  requireHealth(): void {}

  self({ agent }: Run): number {
    return agent.owner instanceof Being ? agent.id : NONE;
  }

  exists(id: number): boolean {
    return this.state.beings.has(id);
  }

  isAlive(id: number): boolean {
    return this.state.find(id)?.isAlive ?? false;
  }

  isFindable(id: number, tag: string): boolean {
    const being = this.state.find(id);
    return being?.isIndexed === true && (tag === "" || being.hasTag(tag));
  }

  position(id: number): Point3 {
    return this.state.find(id)?.at ?? NOWHERE;
  }

  feet(id: number): Point3 {
    return this.state.find(id)?.feet ?? NOWHERE;
  }

  facing(id: number): Point3 {
    return this.state.find(id)?.heading ?? NOWHERE;
  }

  velocity(id: number): Point3 {
    return this.state.find(id)?.velocity ?? ORIGIN;
  }

  speedFactor(id: number): number {
    const being = this.state.find(id);
    return being && being.effects.length > 0 ? speedFactorOf(being.effects, this.state.content) : 1;
  }

  width(id: number): number {
    // A number that has passed through `??` is allocated.
    const being = this.state.find(id);
    return being ? being.width : 0;
  }

  health(id: number): number {
    const being = this.state.find(id);
    return being ? being.health : 0;
  }

  order(run: Run, _node: NodeInfo, change: () => void): void {
    this.state.order(run.agent.owner as Being, change);
  }

  damaging(victim: number, attacker: number, amount: number, cause: string): () => void {
    const [target, by] = [this.state.find(victim) as Being, this.state.find(attacker)];
    return () => this.damage.hurt(target, by, amount, cause);
  }

  healing(id: number, amount: number): () => void {
    const target = this.state.find(id) as Being;
    return () => this.damage.heal(target, amount);
  }
}
