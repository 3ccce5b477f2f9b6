import { MissingPart } from "../interpreter/code-lookup.js";
import type { Run } from "../run.js";
import type { Point3 } from "../value.js";
import { isSomewhere, NONE, NOWHERE, ORIGIN, pointOf } from "../value.js";
import type { NodeInfo } from "../watcher.js";
import { damageIn, facingIn, healIn, velocityIn } from "./game-parts.js";
import type { GameWorld, Health } from "./game-world.js";
import type { Entities } from "./world.js";

/** The entities of a game that has no `Life`. All that is known of them is what the game says. */
export class GameEntities implements Entities {
  constructor(private readonly game: GameWorld) {}

  requireHealth(): Health {
    if (!this.game.health) throw new MissingPart("health");
    return this.game.health;
  }

  self(run: Run): number {
    return run.agent.id;
  }

  exists(id: number): boolean {
    return isSomewhere(this.position(id));
  }

  isAlive(id: number): boolean {
    const { health } = this.game;
    return this.exists(id) && (!health || health.health(id) > 0);
  }

  isFindable(id: number): boolean {
    return this.exists(id);
  }

  position(id: number): Point3 {
    return id < 0 ? NOWHERE : pointOf(this.game.positions.position(id));
  }

  feet(id: number): Point3 {
    return this.position(id);
  }

  facing(id: number): Point3 {
    return this.exists(id) ? facingIn(this.game.positions, id) : NOWHERE;
  }

  velocity(id: number): Point3 {
    return this.exists(id) ? velocityIn(this.game.positions, id) : ORIGIN;
  }

  speedFactor(): number {
    return 1;
  }

  width(id: number): number {
    return this.exists(id) ? (this.game.positions.width?.(id) ?? 0) : 0;
  }

  health(id: number): number {
    return this.exists(id) ? this.requireHealth().health(id) : 0;
  }

  order(run: Run, node: NodeInfo, change: () => void): void {
    run.order(node, change);
  }

  damaging(victim: number, attacker: number, amount: number, cause: string): () => void {
    return () => {
      if (amount > 0 && this.isAlive(victim))
        damageIn(this.requireHealth(), victim, this.exists(attacker) ? attacker : NONE, amount, cause);
    };
  }

  healing(id: number, amount: number): () => void {
    return () => {
      if (amount > 0 && this.isAlive(id)) healIn(this.requireHealth(), id, amount);
    };
  }
}
