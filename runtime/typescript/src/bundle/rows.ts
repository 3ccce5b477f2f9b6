// Generated from BundleSchema by `mvn verify -Ddocs.update`. Do not edit it.
import type { Point3 } from "../value.js";
import type { Shape } from "./shape.js";

/** The only format of bundle that this engine reads. */
export const FORMAT = 4;

/** The index of an op, or -1 for an expression that is left out. */
export type OpIndex = number;

/** The index of a program. */
export type ProgramIndex = number;

export const OP_KINDS = [
  "CONSTANT",
  "SLOT",
  "FLAG",
  "LOCAL",
  "PARAMETER",
  "SELF",
  "NOW",
  "TICK_NUMBER",
  "DT",
  "ROLL",
  "AS_OF",
  "NOT",
  "AND",
  "OR",
  "CHOOSE",
  "EQUAL",
  "LESS",
  "AT_MOST",
  "MORE",
  "AT_LEAST",
  "ADD",
  "SUBTRACT",
  "MULTIPLY",
  "DIVIDE",
  "REMAINDER",
  "NEGATE",
  "ABS",
  "FLOOR",
  "CEIL",
  "SQRT",
  "MIN",
  "MAX",
  "LENGTH",
  "MICROS",
  "CHECKED",
  "OR_ELSE",
  "POINT",
  "APPLY",
  "LIST",
  "ITEM",
  "SIZE",
  "CONTAINS",
  "APPEND",
  "TEXT",
  "JOIN",
  "FUNCTION",
  "PROPERTY",
  "THIS",
  "CHILD",
  "IS_RUNNING",
  "RUNNING_CHILD",
  "STATUS",
  "STATUS_LOCAL",
  "TICK",
  "TICK_INSTANT",
  "TICK_ROUND",
  "TICK_LASTING_ROUND",
  "TICK_IN_TURN",
  "PREEMPTING",
  "CODE_CAN_START",
  "CODE_START",
  "CODE_TICK",
  "CODE_HALT",
  "BLOCK",
  "IF",
  "WHILE",
  "SWITCH",
  "SET",
  "HALT",
  "HALT_PREEMPTED",
  "MARK_RUNNING",
  "SEND",
  "LOG",
  "STATE_ENTERED",
  "WATCHED",
  "NOTING",
  "VISITING",
  "GUARDED",
  "RETURNED",
  "NOTE",
  "MESSAGE",
  "SHOWN",
  "WHY_NOT",
] as const;

export interface BundleRow {
  readonly format: number;
  readonly checksum: number;
  readonly tickRate: number;
  readonly fingerprint: number;
  readonly files: readonly string[];
  readonly attributes: readonly string[];
  readonly variables: readonly BundleVariablesRow[];
  readonly events: readonly BundleEventsRow[];
  readonly texts: readonly string[];
  readonly types: readonly BundleTypesRow[];
  readonly callees: readonly BundleCalleesRow[];
  readonly nodeTypes: readonly BundleNodeTypesRow[];
  readonly opKinds: readonly string[];
  readonly ops: readonly number[];
  readonly task: number;
  readonly programs: readonly BundleProgramsRow[];
  readonly creatures: readonly CreatureRow[];
  readonly deaths: readonly DeathRow[];
  readonly items: readonly ItemRow[];
  readonly loot: readonly LootRow[];
  readonly spawns: readonly SpawnRow[];
  readonly projectiles: readonly ProjectileRow[];
  readonly effects: readonly EffectRow[];
}

export interface BundleVariablesRow {
  readonly name: string;
  readonly type: number;
}

export interface BundleEventsRow {
  readonly name: string;
  readonly type: number;
}

export interface BundleTypesRow {
  readonly name: string;
  readonly values: readonly string[];
  readonly item: number;
  readonly isGames: boolean;
}

export interface BundleCalleesRow {
  readonly name: string;
  readonly parameters: readonly string[];
  readonly isGames: boolean;
}

export interface BundleNodeTypesRow {
  readonly name: string;
  readonly kind: string;
  readonly origin: string;
}

export interface BundleProgramsRow {
  readonly tree: string;
  readonly fingerprint: number;
  readonly base: number;
  readonly size: readonly number[];
  readonly keys: readonly number[];
  readonly inboxes: readonly number[];
  readonly inlined: readonly number[];
  readonly nodes: readonly number[];
}

export interface CreatureRow {
  readonly name: string;
  readonly id: string;
  readonly tags: readonly string[];
  readonly brain: string;
  readonly death: string;
  readonly killCredit: number;
  readonly faction: string;
  readonly friendlyTo: readonly string[];
  readonly neutralTo: readonly string[];
  readonly squad: string;
  readonly squadRank: number;
  readonly senses: CreatureSensesRow;
  readonly attributes: readonly CreatureAttributesRow[];
  readonly ranges: readonly CreatureRangesRow[];
  readonly modifiers: readonly CreatureModifiersRow[];
  readonly variables: readonly CreatureVariablesRow[];
  readonly reactions: CreatureReactionsRow;
  readonly onEvent: readonly CreatureOnEventRow[];
  readonly body: CreatureBodyRow;
  readonly look: CreatureLookRow;
  readonly steering: CreatureSteeringRow;
  readonly sounds: readonly CreatureSoundsRow[];
  readonly saved: readonly CreatureSavedRow[];
  readonly kinds: readonly string[];
  readonly usualWidth: number;
  readonly program: ProgramIndex;
}

export interface CreatureSensesRow {
  readonly sightRange: OpIndex;
  readonly sightAngle: OpIndex;
  readonly loseRange: OpIndex;
  readonly darkRange: OpIndex;
  readonly nearRange: OpIndex;
  readonly hearingRange: OpIndex;
  readonly throughWalls: number;
  readonly feelsDamage: boolean;
  readonly hearsAllies: boolean;
  readonly alertRange: OpIndex;
  readonly noticeTime: OpIndex;
  readonly forgetTime: OpIndex;
  readonly memory: number;
  readonly interval: number;
  readonly footsteps: OpIndex;
}

export interface CreatureAttributesRow {
  readonly name: string;
  readonly value: OpIndex;
}

export interface CreatureRangesRow {
  readonly name: string;
  readonly min: readonly [number?];
  readonly max: readonly [number?];
}

export interface CreatureModifiersRow {
  readonly name: string;
  readonly attribute: string;
  readonly operation: string;
  readonly amount: OpIndex;
  readonly while: OpIndex;
}

export interface CreatureVariablesRow {
  readonly name: string;
  readonly default: OpIndex;
  readonly shared: boolean;
}

export interface CreatureReactionsRow {
  readonly spawned: string;
  readonly struck: string;
  readonly hurt: string;
  readonly hit: string;
  readonly killed: string;
  readonly died: string;
  readonly seesItem: string;
}

export interface CreatureOnEventRow {
  readonly name: string;
  readonly value: string;
}

export interface CreatureBodyRow {
  readonly width: OpIndex;
  readonly height: OpIndex;
  readonly eyeHeight: OpIndex;
  readonly ridingOffset: OpIndex;
  readonly flying: OpIndex;
  readonly flightHeight: OpIndex;
  readonly alignToGround: OpIndex;
  readonly anchored: OpIndex;
  readonly opensDoors: OpIndex;
  readonly deathClip: OpIndex;
}

export interface CreatureLookRow {
  readonly figure: string;
  readonly skin: string;
  readonly clothes: string;
}

export interface CreatureSteeringRow {
  readonly speed: OpIndex;
  readonly damage: OpIndex;
  readonly reach: OpIndex;
}

export interface CreatureSoundsRow {
  readonly name: string;
  readonly value: string;
}

export interface CreatureSavedRow {
  readonly name: string;
  readonly variable: string;
  readonly as: string;
  readonly when: OpIndex;
  readonly alsoRead: readonly string[];
}

export interface DeathRow {
  readonly name: string;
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
  readonly spawnActor: readonly DeathSpawnActorRow[];
  readonly spawnFx: readonly DeathSpawnFxRow[];
  readonly playSound: readonly DeathPlaySoundRow[];
  readonly spawnLoot: readonly DeathSpawnLootRow[];
}

export interface DeathSpawnActorRow {
  readonly enable: boolean;
  readonly what: string;
  readonly quantity: number;
  readonly offset: Point3;
  readonly delay: number;
  readonly lifeSpan: number;
  readonly attached: boolean;
  readonly despawnWithParent: boolean;
}

export interface DeathSpawnFxRow {
  readonly enable: boolean;
  readonly asset: string;
  readonly quantity: number;
  readonly offset: Point3;
  readonly delay: number;
  readonly lifeSpan: number;
  readonly attached: boolean;
  readonly despawnWithParent: boolean;
}

export interface DeathPlaySoundRow {
  readonly enable: boolean;
  readonly asset: string;
  readonly volume: number;
  readonly offset: Point3;
  readonly delay: number;
  readonly lifeSpan: number;
}

export interface DeathSpawnLootRow {
  readonly enable: boolean;
  readonly table: string;
  readonly offset: Point3;
  readonly delay: number;
}

export interface ItemRow {
  readonly name: string;
  readonly id: string;
  readonly tags: readonly string[];
  readonly slot: string;
  readonly rank: number;
  readonly durability: number;
  readonly lifeSpan: number;
  readonly modifiers: readonly ItemModifiersRow[];
  readonly look: ItemLookRow;
}

export interface ItemModifiersRow {
  readonly name: string;
  readonly attribute: string;
  readonly operation: string;
  readonly amount: number;
}

export interface ItemLookRow {
  readonly figure: string;
  readonly colour: string;
}

export interface LootRow {
  readonly name: string;
  readonly pools: readonly LootPoolsRow[];
  readonly experience: OpIndex;
  readonly equipmentChance: OpIndex;
  readonly slotChances: LootSlotChancesRow;
  readonly program: ProgramIndex;
}

export interface LootPoolsRow {
  readonly name: string;
  readonly rolls: OpIndex;
  readonly unique: boolean;
  readonly chance: OpIndex;
  readonly killedByPlayer: boolean;
  readonly killer: string;
  readonly minLooting: number;
  readonly when: OpIndex;
  readonly entries: readonly LootPoolsEntriesRow[];
}

export interface LootPoolsEntriesRow {
  readonly item: string;
  readonly table: string;
  readonly weight: number;
  readonly min: OpIndex;
  readonly max: OpIndex;
  readonly when: OpIndex;
}

export interface LootSlotChancesRow {
  readonly mainHand: OpIndex;
  readonly offHand: OpIndex;
  readonly head: OpIndex;
  readonly chest: OpIndex;
  readonly legs: OpIndex;
  readonly feet: OpIndex;
}

export interface SpawnRow {
  readonly name: string;
  readonly creature: string;
  readonly creatures: readonly SpawnCreaturesRow[];
  readonly onSpawn: string;
  readonly area: SpawnAreaRow;
  readonly points: readonly Point3[];
  readonly spread: number;
  readonly minPlayerDistance: number;
  readonly maxPlayerDistance: readonly [number?];
  readonly when: OpIndex;
  readonly delay: number;
  readonly interval: number;
  readonly groupSize: OpIndex;
  readonly waves: readonly SpawnWavesRow[];
  readonly repeatAfter: readonly [number?];
  readonly cap: number;
  readonly respawnDelay: number;
  readonly program: ProgramIndex;
}

export interface SpawnCreaturesRow {
  readonly creature: string;
  readonly weight: number;
}

export interface SpawnAreaRow {
  readonly from: readonly [Point3?];
  readonly to: readonly [Point3?];
}

export interface SpawnWavesRow {
  readonly at: number;
  readonly count: number;
  readonly over: number;
  readonly creature: string;
}

export interface ProjectileRow {
  readonly name: string;
  readonly speed: number;
  readonly lifeSpan: number;
  readonly radius: number;
  readonly count: number;
  readonly spread: number;
  readonly lead: number;
  readonly homing: number;
  readonly pierce: number;
  readonly hits: string;
  readonly damage: number;
  readonly knockBack: number;
  readonly effect: string;
  readonly blastRadius: number;
  readonly onHit: string;
  readonly look: ProjectileLookRow;
  readonly program: ProgramIndex;
}

export interface ProjectileLookRow {
  readonly figure: string;
  readonly colour: string;
}

export interface EffectRow {
  readonly name: string;
  readonly duration: number;
  readonly stacking: string;
  readonly maxStacks: number;
  readonly immuneTags: readonly string[];
  readonly stuns: boolean;
  readonly speedFactor: number;
  readonly modifiers: readonly EffectModifiersRow[];
  readonly interval: number;
  readonly damage: number;
  readonly heal: number;
  readonly onStart: string;
  readonly onInterval: string;
  readonly onEnd: string;
  readonly colour: string;
  readonly program: ProgramIndex;
}

export interface EffectModifiersRow {
  readonly name: string;
  readonly attribute: string;
  readonly operation: string;
  readonly amount: number;
}

export const BUNDLE_SHAPE: Shape = {
  format: "whole",
  checksum: "whole",
  tickRate: "whole",
  fingerprint: "whole",
  files: ["text"],
  attributes: ["text"],
  variables: [{
    name: "text",
    type: "whole",
  }],
  events: [{
    name: "text",
    type: "whole",
  }],
  texts: ["text"],
  types: [{
    name: "text",
    values: ["text"],
    item: "whole",
    isGames: "flag",
  }],
  callees: [{
    name: "text",
    parameters: ["text"],
    isGames: "flag",
  }],
  nodeTypes: [{
    name: "text",
    kind: "text",
    origin: "text",
  }],
  opKinds: ["text"],
  ops: ["whole"],
  task: "whole",
  programs: [{
    tree: "text",
    fingerprint: "whole",
    base: "whole",
    size: ["whole"],
    keys: ["whole"],
    inboxes: ["whole"],
    inlined: ["whole"],
    nodes: ["whole"],
  }],
  creatures: [{
    name: "text",
    id: "text",
    tags: ["text"],
    brain: "text",
    death: "text",
    killCredit: "number",
    faction: "text",
    friendlyTo: ["text"],
    neutralTo: ["text"],
    squad: "text",
    squadRank: "number",
    senses: {
      sightRange: "expression",
      sightAngle: "expression",
      loseRange: "expression",
      darkRange: "expression",
      nearRange: "expression",
      hearingRange: "expression",
      throughWalls: "number",
      feelsDamage: "flag",
      hearsAllies: "flag",
      alertRange: "expression",
      noticeTime: "expression",
      forgetTime: "expression",
      memory: "whole",
      interval: "number",
      footsteps: "expression",
    },
    attributes: [{
      name: "text",
      value: "expression",
    }],
    ranges: [{
      name: "text",
      min: ["number"],
      max: ["number"],
    }],
    modifiers: [{
      name: "text",
      attribute: "text",
      operation: "text",
      amount: "expression",
      while: "expression",
    }],
    variables: [{
      name: "text",
      default: "expression",
      shared: "flag",
    }],
    reactions: {
      spawned: "text",
      struck: "text",
      hurt: "text",
      hit: "text",
      killed: "text",
      died: "text",
      seesItem: "text",
    },
    onEvent: [{
      name: "text",
      value: "text",
    }],
    body: {
      width: "expression",
      height: "expression",
      eyeHeight: "expression",
      ridingOffset: "expression",
      flying: "expression",
      flightHeight: "expression",
      alignToGround: "expression",
      anchored: "expression",
      opensDoors: "expression",
      deathClip: "expression",
    },
    look: {
      figure: "text",
      skin: "text",
      clothes: "text",
    },
    steering: {
      speed: "expression",
      damage: "expression",
      reach: "expression",
    },
    sounds: [{
      name: "text",
      value: "text",
    }],
    saved: [{
      name: "text",
      variable: "text",
      as: "text",
      when: "expression",
      alsoRead: ["text"],
    }],
    kinds: ["text"],
    usualWidth: "number",
    program: "program",
  }],
  deaths: [{
    name: "text",
    enable: "flag",
    despawnDelay: "number",
    canFadeOut: "flag",
    fadeOutDelay: "number",
    canPlayAnim: "flag",
    animAsDuration: "flag",
    animLength: "number",
    lifeSpan: "number",
    excludeFromHashGrid: "flag",
    canFallDown: "flag",
    disableCollisionWithAgent: "flag",
    disableCollisionWithAgentDelay: "number",
    disableCollisionWithObstacles: "flag",
    instantRemovalOnSuicide: "flag",
    disableDeathSpawnOnSuicide: "flag",
    forceGroundAlignment: "flag",
    spawnActor: [{
      enable: "flag",
      what: "text",
      quantity: "whole",
      offset: "point",
      delay: "number",
      lifeSpan: "number",
      attached: "flag",
      despawnWithParent: "flag",
    }],
    spawnFx: [{
      enable: "flag",
      asset: "text",
      quantity: "whole",
      offset: "point",
      delay: "number",
      lifeSpan: "number",
      attached: "flag",
      despawnWithParent: "flag",
    }],
    playSound: [{
      enable: "flag",
      asset: "text",
      volume: "number",
      offset: "point",
      delay: "number",
      lifeSpan: "number",
    }],
    spawnLoot: [{
      enable: "flag",
      table: "text",
      offset: "point",
      delay: "number",
    }],
  }],
  items: [{
    name: "text",
    id: "text",
    tags: ["text"],
    slot: "text",
    rank: "number",
    durability: "number",
    lifeSpan: "number",
    modifiers: [{
      name: "text",
      attribute: "text",
      operation: "text",
      amount: "number",
    }],
    look: {
      figure: "text",
      colour: "text",
    },
  }],
  loot: [{
    name: "text",
    pools: [{
      name: "text",
      rolls: "expression",
      unique: "flag",
      chance: "expression",
      killedByPlayer: "flag",
      killer: "text",
      minLooting: "number",
      when: "expression",
      entries: [{
        item: "text",
        table: "text",
        weight: "number",
        min: "expression",
        max: "expression",
        when: "expression",
      }],
    }],
    experience: "expression",
    equipmentChance: "expression",
    slotChances: {
      mainHand: "expression",
      offHand: "expression",
      head: "expression",
      chest: "expression",
      legs: "expression",
      feet: "expression",
    },
    program: "program",
  }],
  spawns: [{
    name: "text",
    creature: "text",
    creatures: [{
      creature: "text",
      weight: "number",
    }],
    onSpawn: "text",
    area: {
      from: ["point"],
      to: ["point"],
    },
    points: ["point"],
    spread: "number",
    minPlayerDistance: "number",
    maxPlayerDistance: ["number"],
    when: "expression",
    delay: "number",
    interval: "number",
    groupSize: "expression",
    waves: [{
      at: "number",
      count: "whole",
      over: "number",
      creature: "text",
    }],
    repeatAfter: ["number"],
    cap: "whole",
    respawnDelay: "number",
    program: "program",
  }],
  projectiles: [{
    name: "text",
    speed: "number",
    lifeSpan: "number",
    radius: "number",
    count: "whole",
    spread: "number",
    lead: "number",
    homing: "number",
    pierce: "whole",
    hits: "text",
    damage: "number",
    knockBack: "number",
    effect: "text",
    blastRadius: "number",
    onHit: "text",
    look: {
      figure: "text",
      colour: "text",
    },
    program: "program",
  }],
  effects: [{
    name: "text",
    duration: "number",
    stacking: "text",
    maxStacks: "whole",
    immuneTags: ["text"],
    stuns: "flag",
    speedFactor: "number",
    modifiers: [{
      name: "text",
      attribute: "text",
      operation: "text",
      amount: "number",
    }],
    interval: "number",
    damage: "number",
    heal: "number",
    onStart: "text",
    onInterval: "text",
    onEnd: "text",
    colour: "text",
    program: "program",
  }],
};
