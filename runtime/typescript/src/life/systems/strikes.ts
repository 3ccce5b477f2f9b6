import { IdTable } from "../../id-table.js";
import type { Json } from "../../save/exact-json.js";
import { unlessEmpty } from "../../save/exact-json.js";
import type { Saved } from "../../save/saved.js";
import type { Point3 } from "../../value.js";
import { length } from "../../value.js";
import { directionAlongGround, leastCosine } from "../../world/directions.js";
import { isStunned } from "../active-effect.js";
import type { Being } from "../being.js";
import { TALLEST_BODY, WIDEST_BODY } from "../being.js";
import { canHit } from "../config/faction.js";
import type { LifeState } from "../life-state.js";
import type { LifeSystem, TickPhase } from "../life-system.js";
import type { ReactionQueue } from "../reaction-queue.js";
import type { Strike } from "../strike.js";
import { readStrike, writeStrike } from "../strike.js";
import type { Hits } from "./hits.js";

/** Attacks with a shape. Each runs by its times, whenever its attacker thinks, and hits a creature at most once. */
export class Strikes implements LifeSystem {
  readonly section = "strikes";
  /** By attacker, and then by node. */
  private readonly byAttacker = new IdTable<Map<string, Strike>>();

  constructor(
    private readonly state: LifeState,
    private readonly reactions: ReactionQueue,
    private readonly hits: Hits,
  ) {}

  /** In the order of the attackers' ids, and then of the nodes' paths. */
  all(): Strike[] {
    return this.byAttacker
      .inOrder()
      .flatMap((own) => Array.from(own.values()).sort((a, b) => (a.node < b.node ? -1 : 1)));
  }

  start(attacker: Being, strike: Strike): void {
    if (attacker.isAlive) this.keep(strike);
  }

  cancel(attacker: number, node: string): void {
    const own = this.byAttacker.get(attacker);
    if (own?.delete(node) && own.size === 0) this.byAttacker.delete(attacker);
  }

  /** Turns one that is still winding up towards a place or, if it is on the ground, moves it there. */
  aim(attacker: Being, node: string, at: Point3): void {
    const strike = this.find(attacker.id, node);
    if (!strike || strike.timing.landed) return;
    const { zone } = strike;
    const direction = directionAlongGround(attacker.at, at, zone.direction);
    this.keep({ ...strike, zone: { ...zone, origin: zone.followsAttacker ? zone.origin : at, direction } });
  }

  runPhase(phase: TickPhase): void {
    if (phase !== "effects" || this.byAttacker.size === 0) return;
    // Those that land in one tick all land, even if one kills another's attacker.
    this.reactions.batch(() => {
      for (const strike of this.all()) this.advance(strike);
    });
  }

  suspended({ id }: Being, micros: number): void {
    for (const strike of Array.from(this.byAttacker.get(id)?.values() ?? [])) {
      const { from, activeFrom, activeUntil, until, landed } = strike.timing;
      const timing = {
        from: from + micros,
        activeFrom: activeFrom + micros,
        activeUntil: activeUntil + micros,
        until: until + micros,
        landed,
      };
      this.keep({ ...strike, timing });
    }
  }

  died({ id }: Being): void {
    this.byAttacker.delete(id);
  }

  removed({ id }: Being): void {
    this.byAttacker.delete(id);
  }

  reset(): void {
    this.byAttacker.clear();
  }

  writeSection(): Json {
    return unlessEmpty(this.all().map(writeStrike));
  }

  readSection(section: Saved): () => void {
    const loaded = section.itemsIfPresent().map(readStrike);
    return () => {
      for (const strike of loaded) this.keep(strike);
    };
  }

  private advance(before: Strike): void {
    const { now, content } = this.state;
    const { node, zone, timing } = before;
    const attacker = this.state.find(before.attacker);
    // An edit or a load can stop the node, with no order to cancel its strike.
    if (!attacker || !this.find(attacker.id, node) || (now < timing.until && !attacker.agent.isRunning(node))) {
      this.cancel(before.attacker, node);
      return;
    }
    let strike = zone.followsAttacker ? { ...before, zone: { ...zone, origin: attacker.at } } : before;
    if (isStunned(attacker.effects, content)) {
      this.keep(strike);
      return;
    }
    if (now >= timing.activeFrom && (!timing.landed || now <= timing.activeUntil)) strike = this.land(attacker, strike);
    if (now >= timing.until) this.cancel(attacker.id, node);
    else this.keep(strike);
  }

  /** Hits those in the zone, and returns the strike as it then is. */
  private land(attacker: Being, strike: Strike): Strike {
    const { state } = this;
    const { zone, timing, impact, hit } = strike;
    const reach = zone.range + zone.width / 2 + WIDEST_BODY / 2;
    const victims = state
      .livingWithin(attacker.id, zone.origin, reach + TALLEST_BODY)
      .filter(
        (victim) =>
          victim !== attacker &&
          !hit.includes(victim.id) &&
          (victim.id === impact.target || canHit(attacker.compiled.row, victim.compiled.row, impact.hits)) &&
          covers(zone, victim, attacker) &&
          !this.isSheltered(victim, attacker, zone),
      );
    if (!timing.landed) {
      attacker.struckAt = state.tickNumber;
      state.reporter.add({ kind: "strike", being: attacker, shape: zone.form, victims: victims.length });
    }
    for (const victim of victims) {
      const direction = directionAlongGround(zone.origin, victim.at, zone.direction);
      this.hits.apply(victim, { ...impact, attacker: attacker.id, cause: "attack", direction });
    }
    return { ...strike, timing: { ...timing, landed: true }, hit: hit.concat(victims.map(({ id }) => id)) };
  }

  private isSheltered(victim: Being, attacker: Being, zone: Strike["zone"]): boolean {
    const { surroundings } = this.state;
    if (zone.followsAttacker) return !surroundings.canSee(attacker.id, victim.id);
    return surroundings.raycast(attacker.id, zone.origin, victim.at) < 1;
  }

  private find(attacker: number, node: string): Strike | undefined {
    return this.byAttacker.get(attacker)?.get(node);
  }

  private keep(strike: Strike): void {
    const own = this.byAttacker.get(strike.attacker);
    if (own) own.set(strike.node, strike);
    else this.byAttacker.set(strike.attacker, new Map([[strike.node, strike]]));
  }
}

/** A body counts as soon as its edge is within the range, or touches a line. For a cone, its middle must be within the angle. */
function covers(
  { form, origin, direction, range, angle, width }: Strike["zone"],
  victim: Being,
  attacker: Being,
): boolean {
  const { at } = victim;
  if (Math.abs(at.z - origin.z) > Math.max(victim.measure("height"), attacker.measure("height"))) return false;
  const [dx, dy] = [at.x - origin.x, at.y - origin.y];
  const radius = victim.measure("width") / 2;
  const far = length(dx, dy);
  const along = dx * direction.x + dy * direction.y;
  const aside = Math.abs(dx * direction.y - dy * direction.x);
  switch (form) {
    case "circle":
      return far <= range + radius;
    case "cone":
      return far <= range + radius && (far <= radius || along >= leastCosine(angle) * far);
    case "line":
      return along >= 0 && along <= range + radius && aside <= width / 2 + radius;
  }
}
