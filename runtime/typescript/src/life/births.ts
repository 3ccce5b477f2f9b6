import { named } from "../bundle.js";
import { copyOf, type Point } from "../value.js";
import { Being } from "./being.js";
import { SafetyLimit } from "./event-reporter.js";
import type { Life } from "./life.js";

export interface Birth {
  /** The spawn rule whose onSpawn tree it runs. */
  readonly rule?: string;
  /** Is given the newcomer before any of its trees has run. */
  readonly prepare?: (being: Being) => void;
  readonly spawner?: number;
  readonly generation?: number;
}

/** Brings creatures into the world. */
export class Births {
  /** How many creatures there may be, bodies included. */
  cap: number = SafetyLimit.POPULATION;
  private nextId = 0;

  constructor(private readonly life: Life) {}

  /** Spawns a creature, unless the population is at its cap. */
  spawn(creature: string, at: Point, birth: Birth = {}): Being | undefined {
    if (this.life.beings.size < this.cap) return this.create(creature, at, birth);
    this.life.reporter.reportLimit("POPULATION", this.cap);
    return undefined;
  }

  /** Puts another kind of creature in the place of one, with those of the named variables that both kinds have. */
  convert(old: Being, creature: string, variables: readonly string[], keepItems: boolean): Being | undefined {
    if (!old.isPresent) return undefined;
    const prepare = (being: Being) => {
      being.turn(old.facing.x, old.facing.y);
      being.label = old.label;
      if (keepItems) being.equipment = old.equipment;
      for (const name of variables) {
        if (old.compiled.variables.has(name) && being.compiled.variables.has(name))
          this.life.condition.set(being, name, old.variable(name));
      }
      this.life.reporter.add("convert", old, { other: being.id, what: creature });
    };
    const spawner = creature === old.compiled.row.name ? old.origin.spawner : -1;
    const next = this.create(creature, old.position, { generation: old.origin.generation, spawner, prepare });
    this.life.deaths.remove(old);
    return next;
  }

  private create(creature: string, at: Point, { rule = "", prepare, spawner = -1, generation = 0 }: Birth): Being {
    const { life } = this;
    life.requireNotThinking();
    const compiled = named(life.creatures, creature, "creature");
    const being = new Being(this.nextId++, compiled, { tick: life.tickNumber, time: life.now, spawner, generation });
    being.position = copyOf(at);
    life.beings.set(being.id, being);
    life.spawners.count(being, 1);
    life.condition.start(being);
    life.space.enter(being);
    prepare?.(being);
    life.condition.update(being);
    being.health = being.attribute("maxHealth");
    life.reporter.add("spawn", being, { at });
    const onSpawn = compiled.onSpawn.get(rule);
    if (onSpawn || compiled.reactions.has("spawned")) {
      life.reactions.post(() => {
        if (onSpawn && being.isAlive) life.reactions.run(being, onSpawn);
        life.reactions.trigger(being, "spawned");
        if (being.isAlive && !being.wasHurt) being.health = being.attribute("maxHealth");
      });
    }
    return being;
  }
}
