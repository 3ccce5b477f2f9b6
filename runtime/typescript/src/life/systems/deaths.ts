import type { Json } from "../../save/exact-json.js";
import type { Saved } from "../../save/saved.js";
import type { Point3 } from "../../value.js";
import { groundDistance, micros, NONE, pointAt } from "../../value.js";
import type { Being } from "../being.js";
import { deathAt, readDeath, writeDeath } from "../config/death-progress.js";
import type { LifeState } from "../life-state.js";
import type { TickPhase } from "../life-system.js";
import type { LoadedBeings } from "../loaded-beings.js";
import type { ReactionQueue } from "../reaction-queue.js";
import type { Squads } from "./squads.js";

/** Kills creatures, takes their bodies through their death config, and removes them from the world. */
export class Deaths {
  /** @internal */
  readonly section = "deaths";
  private readonly leaving: Being[] = [];

  /** @internal */
  constructor(
    private readonly state: LifeState,
    private readonly reactions: ReactionQueue,
    private readonly squads: Squads,
  ) {
    reactions.afterWorkBetweenTicks = () => this.sweep();
  }

  /** Kills a creature whatever its health. With no killer, a recent attacker is credited. */
  kill(being: Being, killer: Being | undefined, cause: string): void {
    this.state.requireOwn(being, killer);
    this.reactions.batch(() => this.die(being, killer, cause, false));
  }

  suicide(being: Being): void {
    this.state.requireOwn(being);
    this.reactions.batch(() => this.die(being, undefined, "suicide", true));
  }

  /** Takes a creature out of the world with no death, by the end of the tick. */
  remove(being: Being): void {
    const { state, reactions } = this;
    state.requireOwn(being);
    state.requireWritable();
    if (!being.isPresent) return;
    const wasAlive = being.isAlive;
    being.phase = "destroying";
    this.leaving.push(being);
    for (const system of state.systems) system.removed?.(being, wasAlive);
    reactions.batch(() => reactions.halt(being));
  }

  /** @internal */
  die(being: Being, attacker: Being | undefined, cause: string, suicide: boolean): void {
    if (!being.isAlive) return;
    const { state, reactions } = this;
    const killer = attacker ?? (suicide ? undefined : this.recentAttacker(being));
    const other = killer?.id ?? NONE;
    const how = { suicide, instigator: other, hitDirection: hitDirection(being, attacker) };
    being.phase = "dying";
    being.health = 0;
    for (const system of state.systems) system.died?.(being);
    state.markPending(being);
    being.dying = { ...deathAt(0, being.compiled.death, being.measure("deathClip"), how), initialised: false };
    state.reporter.add({ kind: "death", being, killer: other, cause });
    reactions.halt(being);
    reactions.trigger(being, "died", { other, cause });
    this.squads.passOn(being);
    if (killer) reactions.trigger(killer, "killed", { other: being.id, cause });
  }

  /** Lets go of those that are being destroyed, in id order. @internal */
  sweep(): void {
    const { space, game, reporter, beings } = this.state;
    const gone = this.leaving.splice(0).sort((a, b) => a.id - b.id);
    try {
      for (const being of gone) {
        being.phase = "gone";
        space?.leave(being);
        game?.bodies?.destroy(being.id);
        reporter.add({ kind: "remove", being });
      }
    } finally {
      // A listener can still find them, and may have adopted one of their ids again.
      for (const being of gone) if (beings.get(being.id) === being) beings.delete(being.id);
    }
  }

  /** @internal */
  runPhase(phase: TickPhase): void {
    const { state } = this;
    if (phase === "effects") for (const being of state.pending()) this.age(being);
    else if (phase === "deaths") for (const being of state.pending()) this.advance(being);
    else if (phase === "cleanUp") this.sweep();
  }

  /** @internal */
  writeSection(): Json {
    return this.state.beings.inOrder().flatMap(({ id, dying }) => (dying ? [{ id, ...writeDeath(dying) }] : []));
  }

  /** @internal */
  readSection(section: Saved, beings: LoadedBeings): undefined {
    beings.forSome(section, (saved, being) => {
      being.phase = "dying";
      being.dying = readDeath(saved);
    });
  }

  /** Ends the life of one that is spent. */
  private age(being: Being): void {
    const { state } = this;
    if (being.isAlive && state.isSpent(being)) this.kill(being, undefined, state.isOld(being) ? "age" : "weakness");
  }

  /** Takes a dying creature one tick further. The first is at time 0. */
  private advance(being: Being): void {
    const { state } = this;
    const { dying: before, deathFlow } = being;
    if (!before || !deathFlow || being.phase !== "dying") return;
    const time = before.initialised ? before.time + (state.now - state.previousTime) : 0;
    const dying = deathAt(time, deathFlow, being.measure("deathClip"), before);
    being.dying = dying;
    if (!before.initialised) for (const system of state.systems) system.deathFlowBegan?.(being);
    if (dying.time >= dying.duration) this.remove(being);
  }

  /** The creature that attacked recently enough to be credited with the kill, if it is still in the world. */
  private recentAttacker(victim: Being): Being | undefined {
    const recent = this.state.now - victim.attackedAt <= micros(victim.compiled.row.killCredit);
    return recent ? this.state.find(victim.lastAttacker) : undefined;
  }
}

/** A step of one metre along the ground, away from the attacker; no step if there is no such direction. */
function hitDirection({ at }: Being, attacker: Being | undefined): Point3 {
  const from = attacker?.at ?? at;
  const far = groundDistance(at, from);
  return far === 0 || !Number.isFinite(far) ? pointAt(0, 0) : pointAt((at.x - from.x) / far, (at.y - from.y) / far);
}
