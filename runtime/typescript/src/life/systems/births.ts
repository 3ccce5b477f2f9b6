import { requireId } from "../../ids.js";
import type { Json } from "../../save/exact-json.js";
import { writePoint } from "../../save/exact-json.js";
import type { Saved } from "../../save/saved.js";
import { misfit } from "../../state/game-values.js";
import { fits, POINT } from "../../type.js";
import type { Point, Point3 } from "../../value.js";
import { isSomewhere, limit, ORIGIN, pointOf } from "../../value.js";
import { Being, NEVER } from "../being.js";
import type { CompiledCreature } from "../config/compiled-creature.js";
import type { LifeState } from "../life-state.js";
import type { TickPhase } from "../life-system.js";
import type { LoadedBeings } from "../loaded-beings.js";
import type { ReactionQueue } from "../reaction-queue.js";
import { SafetyLimit } from "../safety-limit.js";
import type { Brains } from "./brains.js";
import type { Condition } from "./condition.js";
import type { Deaths } from "./deaths.js";
import type { Squads } from "./squads.js";

/** Options for `Births.spawn` and `Births.adopt`. */
export interface Birth {
  /** The spawn rule whose onSpawn tree it runs. */
  readonly rule?: string;
  /** Called with the new creature before any of its trees has run. */
  readonly prepare?: (being: Being) => void;
  /** @internal */
  readonly spawner?: number;
  /** The rule whose cap it counts against, if no spawner has that rule. @internal */
  readonly cappedBy?: string;
  /** @internal */
  readonly generation?: number;
}

/** Brings creatures into the world, and converts them into other kinds. */
export class Births {
  /** How many creatures there may be, bodies included. */
  cap: number = SafetyLimit.POPULATION;
  /** @internal */
  readonly section = "births";
  /** The id to try next, if the game does not give ids. */
  private nextId = 0;

  /** @internal */
  constructor(
    private readonly state: LifeState,
    private readonly condition: Condition,
    private readonly reactions: ReactionQueue,
    private readonly deaths: Deaths,
    private readonly brains: Brains,
    private readonly squads: Squads,
  ) {}

  /** Spawns a creature, unless the population is at its cap. */
  spawn(creature: string, at: Point, birth: Birth = {}): Being | undefined {
    const kind = this.state.content.creature(creature);
    if (!fits(at, POINT)) throw misfit(at, POINT, "at");
    if (this.state.beings.size >= this.cap) {
      this.state.reporter.reportLimit("POPULATION", creature, this.cap);
      return undefined;
    }
    return this.checkCanCreate(creature) ? this.create(kind, pointOf(at), birth) : undefined;
  }

  /**
   * Makes a creature of one of the game's entities, under the game's id and whatever the cap. Health that the game keeps stays as
   * it is. In a `Space`, place it in `prepare`. It throws if the id is none, is taken, or is not one that the game's positions know.
   */
  adopt(id: number, creature: string, birth: Birth = {}): Being {
    return this.start(this.adopted(id, creature), birth, true);
  }

  /** As `adopt`, for an entity that the game steers, such as a player. It can be found and hurt, and its reactions run. */
  adoptWithoutBrain(id: number, creature: string): Being {
    const being = this.adopted(id, creature);
    being.hasBrain = false;
    return this.start(being, {}, true);
  }

  /** Replaces a creature with one of another kind. It keeps its place, its label, a squad that it has joined, when it thinks, and the named variables that both kinds have. */
  convert(old: Being, creature: string, variables: readonly string[], keepItems: boolean): Being | undefined {
    this.state.requireOwn(old);
    if (!old.isPresent || !this.checkCanCreate(creature)) return undefined;
    const prepare = (being: Being) => {
      being.turn(old.facing.x, old.facing.y);
      being.label = old.label;
      being.birthplace = old.birthplace;
      if (old.squad !== old.compiled.row.squad) this.squads.join(being, old.squad);
      being.hasBrain = old.hasBrain;
      this.brains.thinkEvery(being, old.agent.interval);
      if (old.agent.isPaused) this.brains.pause(being);
      if (keepItems) being.equipment = old.equipment;
      for (const name of variables) {
        if (old.compiled.variables.has(name) && being.compiled.variables.has(name))
          this.condition.set(being, name, old.variable(name));
      }
      this.state.reporter.add({ kind: "convert", being: old, target: being.id, newCreature: creature });
    };
    const { spawner, rule } = creature === old.creature ? old.origin : { spawner: -1, rule: "" };
    const next = this.create(this.state.content.creature(creature), old.at, {
      generation: old.origin.generation,
      spawner,
      cappedBy: rule,
      prepare,
    });
    this.deaths.remove(old);
    return next;
  }

  /** Whether anything can be spawned. If not, the game's own call throws, and what a tree or a death asks for is a fault. @internal */
  checkCanCreate(what: string): boolean {
    const { game, isTicking, reporter } = this.state;
    if (!game || game.bodies) return true;
    const message = `\`${what}\` cannot spawn, since the GameWorld has no \`bodies\` to make entities.`;
    if (!isTicking && !this.reactions.isBusy) throw new Error(message);
    reporter.fault(undefined, message);
    return false;
  }

  /** @internal */
  runPhase(phase: TickPhase): void {
    const { space, tickLength, beings } = this.state;
    if (phase !== "cleanUp" || !space || tickLength === 0) return;
    for (const being of beings.inOrder()) being.noteVelocity(tickLength);
  }

  /** @internal */
  reset(): void {
    this.nextId = 0;
  }

  /** @internal */
  writeSection(): Json {
    const all = this.state.beings
      .inOrder()
      .map(({ id, creature, label, at, heading, birthplace, ownVelocity, origin }) => ({
        id,
        creature,
        label,
        at: writePoint(at),
        facing: writePoint(heading),
        birthplace: writePoint(birthplace),
        velocity: isStill(ownVelocity) ? undefined : writePoint(ownVelocity),
        rule: origin.rule || undefined,
        bornTick: origin.tick,
        bornAt: origin.time,
        spawner: origin.spawner,
        generation: origin.generation,
      }));
    return { nextId: this.nextId, cap: savedCount(this.cap), all };
  }

  /** @internal */
  readSection(section: Saved, beings: LoadedBeings): () => void {
    for (const saved of section.at("all").items()) {
      const kind = this.state.content.creatures.get(saved.at("creature").text());
      beings.add(saved.at("id"), kind && this.read(saved, kind));
    }
    const nextId = section.at("nextId").whole(0, Number.MAX_SAFE_INTEGER);
    const cap = section.at("cap").integer();
    return () => {
      this.nextId = nextId;
      this.cap = cap;
    };
  }

  private read(saved: Saved, kind: CompiledCreature): Being {
    const origin = {
      tick: saved.at("bornTick").integer(-1),
      time: saved.at("bornAt").whole(),
      spawner: saved.at("spawner").integer(-1),
      rule: saved.at("rule").optional((rule) => rule.text()) ?? "",
      generation: saved.at("generation").integer(0),
    };
    const being = new Being(saved.at("id").id(), kind, origin, this.state);
    being.label = saved.at("label").text();
    being.startAt(saved.at("at").point(), saved.at("facing").point());
    being.birthplace = saved.at("birthplace").optional((at) => at.point()) ?? saved.at("at").point();
    being.ownVelocity.point = saved.at("velocity").optional((velocity) => velocity.point()) ?? ORIGIN;
    return being;
  }

  private adopted(id: number, creature: string): Being {
    const { state } = this;
    state.requireWritable();
    const being = this.newBeing(id, state.content.creature(creature), {});
    if (state.game && !isSomewhere(being.at)) throw new Error(`The game's positions have no entity ${id}.`);
    return being;
  }

  private create(kind: CompiledCreature, at: Point3, birth: Birth): Being {
    this.state.requireWritable();
    const being = this.newBeing(this.newId(kind, at), kind, birth);
    being.startAt(at);
    return this.start(being, birth, false);
  }

  private newId({ row }: CompiledCreature, at: Point3): number {
    const { game, beings } = this.state;
    if (game?.bodies) return game.bodies.create(row, at);
    while (beings.has(this.nextId)) this.nextId++;
    return this.nextId++;
  }

  private newBeing(id: number, kind: CompiledCreature, { spawner = -1, cappedBy = "", generation = 0 }: Birth): Being {
    const { state } = this;
    const present = state.find(requireId(id));
    if (present && present.phase !== "gone") throw new Error(`There is already a creature with id ${id}.`);
    return new Being(id, kind, { tick: state.tickNumber, time: state.now, spawner, rule: cappedBy, generation }, state);
  }

  private start(being: Being, { rule = "", prepare }: Birth, isAdopted: boolean): Being {
    const { state, reactions } = this;
    state.admit(being);
    const fillsHealth = !isAdopted || being.gameHealth === undefined;
    being.birthplace = being.at;
    this.condition.start(being, []);
    state.enterSpace(being);
    for (const system of state.systems) system.born?.(being);
    prepare?.(being);
    // In a space, one that is adopted has only now been placed.
    if (isAdopted) being.birthplace = being.at;
    this.condition.update(being);
    if (fillsHealth) being.health = being.attribute("maxHealth");
    state.reporter.add({ kind: "spawn", being, at: being.at });
    const onSpawn = being.compiled.onSpawn(rule);
    if (onSpawn || being.compiled.reaction("spawned")) {
      reactions.post(being, () => {
        if (onSpawn && being.isAlive) reactions.run(being, onSpawn);
        reactions.trigger(being, "spawned");
        if (fillsHealth && being.isAlive && being.hurtAt === NEVER) being.health = being.attribute("maxHealth");
      });
    }
    return being;
  }
}

const isStill = ({ x, y, z }: Point3): boolean => x === 0 && y === 0 && z === 0;

/** A save holds a cap in 32 bits, and a game may have set it to infinity. @internal */
export const savedCount = (cap: number): number => Math.ceil(limit(cap, 0, 2 ** 31 - 1));
