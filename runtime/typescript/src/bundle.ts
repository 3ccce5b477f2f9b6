import type { Point } from "./value.js";

// The fields of bundle.json. A field that holds an `Index` points into a table, and is -1 for none.

/** The parsed bundle.json that `deadwood export --to bundle` writes. Pass it to a `Life` or to `loadTree`. */
export interface Bundle {
  readonly format: number;
  /** @internal */
  readonly attributes: readonly string[];
  /** @internal */
  readonly events: readonly { readonly name: string; readonly type: string; readonly blank: Index }[];
  /** @internal */
  readonly functions: readonly { readonly name: string; readonly parameters: readonly string[] }[];
  /** @internal */
  readonly trees: readonly { readonly name: string; readonly program: ProgramRow }[];
  /** @internal */
  readonly creatures: readonly CreatureRow[];
  /** @internal */
  readonly items: readonly ItemRow[];
  /** @internal */
  readonly loot: readonly LootRow[];
  /** @internal */
  readonly spawns: readonly SpawnRow[];
  /** @internal */
  readonly expressions: readonly ExpressionRow[];
}

/** @internal */
export type Index = number;

/** @internal */
export interface Named {
  readonly name: string;
  readonly index: Index;
}

/** @internal */
export interface ExpressionRow {
  readonly op: string;
  readonly type: string;
  readonly text: string;
  readonly operands: readonly Index[];
  readonly key: Index;
  readonly node: number;
  readonly draw: number;
  readonly blank: Index;
}

/** @internal */
export interface ProgramRow {
  readonly root: Index;
  readonly keys: readonly { readonly name: string; readonly type: string; readonly start: Index }[];
  readonly nodes: readonly NodeRow[];
}

/** @internal */
export interface NodeRow {
  readonly type: string;
  readonly gameKind: string;
  readonly takesOver: boolean;
  readonly path: string;
  readonly file: string;
  /** For a state: its label or, if it has none, its id. */
  readonly stateName: string;
  readonly children: readonly Index[];
  readonly when: Index;
  readonly while: Index;
  readonly args: readonly Named[];
  readonly outputs: readonly Named[];
  readonly onEnter: Index;
  readonly onExit: Index;
  readonly transitions: readonly {
    readonly to: number;
    readonly when: Index;
    readonly after: Index;
    readonly on: string;
  }[];
}

/** @internal */
export interface InstantTreeRow {
  readonly name: string;
  readonly root: Index;
  readonly keys: readonly Named[];
}

/** A change to an attribute. `operation` is `add`, `multiplyBase` or `multiplyTotal`. In a creature's row, `amount` is an expression's index. */
export interface Modifier {
  readonly name: string;
  readonly attribute: string;
  readonly operation: string;
  readonly amount: number;
}

/** @internal */
export interface CreatureRow {
  readonly name: string;
  readonly id: string;
  readonly kinds: readonly string[];
  readonly tags: readonly string[];
  readonly sounds: readonly { readonly name: string; readonly asset: string }[];
  readonly usualWidth: number;
  readonly killCredit: number;
  readonly variables: readonly { readonly name: string; readonly key: Index; readonly start: Index }[];
  readonly attributes: readonly { readonly start: Index; readonly min: Index; readonly max: Index }[];
  readonly body: readonly Named[];
  readonly modifiers: readonly (Modifier & { readonly while: Index })[];
  readonly reactions: readonly InstantTreeRow[];
  readonly onSpawn: readonly InstantTreeRow[];
  readonly saved: readonly SavedRow[];
  readonly death: DeathRow;
  readonly program: ProgramRow;
}

/** @internal */
export interface SavedRow {
  readonly name: string;
  readonly key: Index;
  readonly storage: string;
  readonly when: Index;
  readonly alsoRead: readonly string[];
}

/** @internal */
export interface DeathRow {
  readonly enable: boolean;
  readonly despawnDelay: number;
  readonly canFadeOut: boolean;
  readonly fadeOutDelay: number;
  readonly canPlayAnim: boolean;
  readonly animAsDuration: boolean;
  readonly animLength: number;
  readonly lifeSpan: number;
  readonly excludeFromHashGrid: boolean;
  readonly canFallDown: boolean;
  readonly disableCollisionWithAgent: boolean;
  readonly disableCollisionWithAgentDelay: number;
  readonly disableCollisionWithObstacles: boolean;
  readonly instantRemovalOnSuicide: boolean;
  readonly disableDeathSpawnOnSuicide: boolean;
  readonly forceGroundAlignment: boolean;
  readonly spawns: readonly DeathSpawnRow[];
}

/** @internal */
export interface DeathSpawnRow {
  readonly kind: string;
  readonly index: number;
  readonly what: string;
  readonly offset: Point;
  readonly delay: number;
  readonly amount: number;
  readonly lifeSpan: number;
  readonly attached: boolean;
  readonly despawnWithParent: boolean;
}

/** A kind of item, as its file describes it. */
export interface ItemRow {
  readonly name: string;
  readonly id: string;
  readonly tags: readonly string[];
  readonly slot: string;
  readonly rank: number;
  readonly durability: number;
  readonly lifeSpan: number;
  readonly modifiers: readonly Modifier[];
}

/** @internal */
export interface LootRow {
  readonly name: string;
  readonly pools: readonly PoolRow[];
  readonly experience: Index;
  readonly slotChances: readonly Index[];
  readonly program: ProgramRow;
}

/** @internal */
export interface PoolRow {
  readonly killedByPlayer: boolean;
  readonly killer: string;
  readonly minLooting: number;
  readonly when: Index;
  readonly chance: Index;
  readonly rolls: Index;
  readonly entries: readonly {
    readonly item: string;
    readonly weight: number;
    readonly when: Index;
    readonly min: Index;
    readonly max: Index;
  }[];
}

/** Its times are microseconds. @internal */
export interface SpawnRow {
  readonly name: string;
  readonly choices: readonly { readonly creature: string; readonly weight: number }[];
  readonly area: readonly number[];
  readonly points: readonly Point[];
  readonly spread: number;
  readonly minPlayerDistance: number;
  readonly maxPlayerDistance: number;
  readonly when: Index;
  readonly groupSize: Index;
  readonly delay: number;
  readonly interval: number;
  readonly repeatAfter: number;
  readonly waves: readonly WaveRow[];
  readonly cap: number;
  readonly program: ProgramRow;
}

/** @internal */
export interface WaveRow {
  readonly at: number;
  readonly count: number;
  readonly over: number;
  readonly creature: string;
}

/** @internal */
export function named<T>(all: ReadonlyMap<string, T>, name: string, what: string): T {
  const found = all.get(name);
  if (found === undefined) throw new Error(`There is no ${what} named \`${name}\`.`);
  return found;
}

/** @internal */
export function byName<R extends { readonly name: string }, T>(
  rows: readonly R[],
  make: (row: R) => T,
): Map<string, T> {
  return new Map(rows.map((row) => [row.name, make(row)]));
}
