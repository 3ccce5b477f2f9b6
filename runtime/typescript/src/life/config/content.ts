import type { BundleData } from "../../bundle/bundle-reader.js";
import type { ItemRow } from "../../bundle/rows.js";
import type { ProgramLinker } from "../../interpreter/program-linker.js";
import { byName, named } from "../../names.js";
import { CompiledCreature } from "./compiled-creature.js";
import { LootTable } from "./loot.js";
import { SpawnRule } from "./spawn-rule.js";

/** A bundle's creatures, items, loot tables and spawn rules, with their code. A reload replaces it whole. */
export class Content {
  readonly bundle: BundleData;
  readonly creatures: ReadonlyMap<string, CompiledCreature>;
  readonly items: ReadonlyMap<string, ItemRow>;
  readonly lootTables: ReadonlyMap<string, LootTable>;
  readonly rules: ReadonlyMap<string, SpawnRule>;

  /** Throws if the bundle uses anything that is not bound. */
  constructor(linker: ProgramLinker) {
    const { creatures, deaths, items, loot, spawns } = linker.bundle.rows;
    const deathByName = byName(deaths, (row) => row);
    this.bundle = linker.bundle;
    this.creatures = byName(
      creatures,
      (row) => new CompiledCreature(row, named(deathByName, row.death, "death config"), linker),
    );
    this.items = byName(items, (row) => ({ ...row, id: row.id || row.name }));
    this.lootTables = byName(loot, (row) => new LootTable(row, linker));
    this.rules = byName(spawns, (row) => new SpawnRule(row, linker));
    linker.requireBound();
  }

  creature(name: string): CompiledCreature {
    return named(this.creatures, name, "creature");
  }

  item(name: string): ItemRow {
    return named(this.items, name, "item");
  }
}
