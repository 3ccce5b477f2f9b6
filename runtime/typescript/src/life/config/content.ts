import type { BundleData } from "../../bundle/bundle-reader.js";
import type { EffectRow, ItemRow, ProjectileRow } from "../../bundle/rows.js";
import type { ProgramLinker } from "../../interpreter/program-linker.js";
import { byName, named } from "../../names.js";
import type { Program } from "../../program.js";
import { CompiledCreature } from "./compiled-creature.js";
import { LootTable } from "./loot.js";
import { SpawnRule } from "./spawn-rule.js";

/** A kind of projectile. Its program has its reaction. */
export type ProjectileType = Omit<ProjectileRow, "program"> & { readonly program: Program };

/** A kind of status effect. Its program has its reactions. */
export type EffectType = Omit<EffectRow, "program"> & { readonly program: Program };

/** A bundle's creatures, items, loot tables, spawn rules, projectiles and effects, with their code. A reload replaces it whole. */
export class Content {
  readonly bundle: BundleData;
  readonly creatures: ReadonlyMap<string, CompiledCreature>;
  readonly items: ReadonlyMap<string, ItemRow>;
  readonly lootTables: ReadonlyMap<string, LootTable>;
  readonly rules: ReadonlyMap<string, SpawnRule>;
  readonly projectiles: ReadonlyMap<string, ProjectileType>;
  readonly effects: ReadonlyMap<string, EffectType>;
  /** Whether any creature has sight, hearing or footsteps. */
  readonly anyHasSenses: boolean;
  /** Whether any creature has a `seesItem` reaction. */
  readonly anySeesItems: boolean;

  /** Throws if the bundle uses anything that is not bound. */
  constructor(linker: ProgramLinker) {
    const { creatures, deaths, items, loot, spawns, projectiles, effects } = linker.bundle.rows;
    const deathByName = byName(deaths, (row) => row);
    this.bundle = linker.bundle;
    this.creatures = byName(
      creatures,
      (row) => new CompiledCreature(row, named(deathByName, row.death, "death config"), linker),
    );
    this.items = byName(items, (row) => ({ ...row, id: row.id || row.name }));
    this.lootTables = byName(loot, (row) => new LootTable(row, linker));
    this.rules = byName(spawns, (row) => new SpawnRule(row, linker));
    this.projectiles = byName(projectiles, (row) => ({ ...row, program: linker.program(row.program) }));
    this.effects = byName(effects, (row) => ({ ...row, program: linker.program(row.program) }));
    this.anyHasSenses = Array.from(this.creatures.values()).some(
      ({ senses }) => senses.perceives || senses.hasFootsteps,
    );
    this.anySeesItems = Array.from(this.creatures.values()).some((kind) => kind.reaction("seesItem"));
    linker.requireBound();
  }

  creature(name: string): CompiledCreature {
    return named(this.creatures, name, "creature");
  }

  projectile(name: string): ProjectileType {
    return named(this.projectiles, name, "projectile");
  }

  effect(name: string): EffectType {
    return named(this.effects, name, "effect");
  }

  item(name: string): ItemRow {
    return named(this.items, name, "item");
  }
}
