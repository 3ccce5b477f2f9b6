import { misfit } from "../state/game-values.js";
import { fits, POINT } from "../type.js";
import type { Point } from "../value.js";
import { NONE, pointOf } from "../value.js";
import type { Being } from "./being.js";
import type { LifeState } from "./life-state.js";
import type { Projectile } from "./projectile.js";
import type { Strike } from "./strike.js";
import type { Projectiles } from "./systems/projectiles.js";
import type { Strikes } from "./systems/strikes.js";

/** The projectiles and the attacks with a shape. */
export class Attacks {
  /** @internal */
  constructor(
    private readonly state: LifeState,
    private readonly flying: Projectiles,
    private readonly underWay: Strikes,
  ) {}

  /** Those in flight, oldest first. */
  projectiles(): Projectile[] {
    return this.flying.all();
  }

  /** Those under way, in the order of the attackers' ids. */
  strikes(): Strike[] {
    return this.underWay.all();
  }

  /** Has a creature shoot at a place, as for a player's weapon. `projectile` is the name of its file. */
  shoot(shooter: Being, projectile: string, at: Point): void {
    const type = this.state.content.projectile(projectile);
    this.state.requireOwn(shooter);
    if (!fits(at, POINT)) throw misfit(at, POINT, "at");
    this.flying.shoot(shooter, type, pointOf(at), NONE, type.damage);
  }
}
