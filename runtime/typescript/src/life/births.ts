import { named } from "../names.js";
import { copyOf, type Point } from "../value.js";
import { Being } from "./being.js";
import type { Condition } from "./condition.js";
import type { Deaths } from "./deaths.js";
import type { LifeState } from "./life-state.js";
import type { ReactionQueue } from "./reaction-queue.js";
import { SafetyLimit } from "./safety-limit.js";

/** Options for `Births.spawn`. */
export interface Birth {
  /** The spawn rule whose onSpawn tree it runs. */
  readonly rule?: string;
  /** Called with the spawned creature before any of its trees has run. */
  readonly prepare?: (being: Being) => void;
  /** @internal */
  readonly spawner?: number;
  /** @internal */
  readonly generation?: number;
}

/** Spawns creatures, and converts them into other kinds. */
export class Births {
  /** How many creatures there may be, bodies included. */
  cap: number = SafetyLimit.POPULATION;
  private nextId = 0;

  /** @internal */
  constructor(
    private readonly state: LifeState,
    private readonly condition: Condition,
    private readonly reactions: ReactionQueue,
    private readonly deaths: Deaths,
  ) {}

  /** Spawns a creature, unless the population is at its cap. */
  spawn(creature: string, at: Point, birth: Birth = {}): Being | undefined {
    if (this.state.beings.byId.size < this.cap) return this.create(creature, at, birth);
    this.state.reporter.reportLimit("POPULATION", this.cap);
    return undefined;
  }

  /** Replaces a creature with one of another kind. The named variables are copied, if both kinds have them. */
  convert(old: Being, creature: string, variables: readonly string[], keepItems: boolean): Being | undefined {
    if (!old.isPresent) return undefined;
    const prepare = (being: Being) => {
      being.turn(old.facing.x, old.facing.y);
      being.label = old.label;
      if (keepItems) being.equipment = old.equipment;
      for (const name of variables) {
        if (old.compiled.variables.has(name) && being.compiled.variables.has(name))
          this.condition.set(being, name, old.variable(name));
      }
      this.state.reporter.add({ kind: "convert", being: old, target: being.id, newCreature: creature });
    };
    const spawner = creature === old.compiled.row.name ? old.origin.spawner : -1;
    const next = this.create(creature, old.position, { generation: old.origin.generation, spawner, prepare });
    this.deaths.remove(old);
    return next;
  }

  private create(creature: string, at: Point, { rule = "", prepare, spawner = -1, generation = 0 }: Birth): Being {
    const { state } = this;
    state.requireNotThinking();
    const compiled = named(state.creatures, creature, "creature");
    const being = new Being(this.nextId++, compiled, { tick: state.tickNumber, time: state.now, spawner, generation });
    being.position = copyOf(at);
    state.beings.add(being);
    this.condition.start(being);
    state.space.enter(being);
    prepare?.(being);
    this.condition.update(being);
    being.health = being.attribute("maxHealth");
    state.reporter.add({ kind: "spawn", being, at });
    const onSpawn = compiled.onSpawn(rule);
    if (onSpawn || compiled.reaction("spawned")) {
      this.reactions.post(() => {
        if (onSpawn && being.isAlive) this.reactions.run(being, onSpawn);
        this.reactions.trigger(being, "spawned");
        if (being.isAlive && !being.wasHurt) being.health = being.attribute("maxHealth");
      });
    }
    return being;
  }
}
