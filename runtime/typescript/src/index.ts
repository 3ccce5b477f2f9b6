export type { Agent } from "./agent.js";
export type { Signal } from "./async-task.js";
export { asyncTask } from "./async-task.js";
export { Bindings } from "./bindings.js";
export type { Bundle } from "./bundle/bundle-reader.js";
export type { ItemLookRow, ItemModifiersRow, ItemRow } from "./bundle/rows.js";
export type { Call, Task } from "./call.js";
export type { Clocked } from "./fixed-step.js";
export { FixedStep } from "./fixed-step.js";
export type { GameType } from "./game-type.js";
export type { ActiveEffect } from "./life/active-effect.js";
export type { Attacks } from "./life/attacks.js";
export type { Being, Measure } from "./life/being.js";
export type { Combat } from "./life/combat.js";
export type { Contact } from "./life/contact.js";
export type { Gear } from "./life/gear.js";
export { SLOTS } from "./life/gear.js";
export { Life } from "./life/life.js";
export type { EventFacts, LifeEvent } from "./life/life-event.js";
export type { Modifier } from "./life/modifier.js";
export { OpenField } from "./life/open-field.js";
export type { Projectile } from "./life/projectile.js";
export type { Prop } from "./life/prop.js";
export type { Space } from "./life/space.js";
export type { Strike } from "./life/strike.js";
export type { Birth, Births } from "./life/systems/births.js";
export type { Brains } from "./life/systems/brains.js";
export type { Condition } from "./life/systems/condition.js";
export type { Deaths } from "./life/systems/deaths.js";
export type { Effects } from "./life/systems/effects.js";
export type { Perception } from "./life/systems/perception.js";
export type { Props } from "./life/systems/props.js";
export type { Riding } from "./life/systems/riding.js";
export type { Spawner } from "./life/systems/spawner-turn.js";
export type { Spawners } from "./life/systems/spawners.js";
export type { Squads } from "./life/systems/squads.js";
export { loadTree } from "./load-tree.js";
export type { Memory } from "./memory.js";
export { LambdaNode, Node } from "./node.js";
export { Population } from "./population.js";
export type { Program } from "./program.js";
export type { Code, Run, Tickable } from "./run.js";
export { SaveError } from "./save/save-error.js";
export type { Site } from "./site.js";
export type { Snapshot } from "./snapshot.js";
export type { Status } from "./status.js";
export type { Timer } from "./timer.js";
export type { AnyValue, Point, Point3, Value } from "./value.js";
export { distance, groundDistance, isSomewhere, NONE, NOWHERE } from "./value.js";
export type { Message, NodeInfo, Watcher } from "./watcher.js";
export type {
  Area,
  Bodies,
  Creature,
  GameWorld,
  Health,
  Navigation,
  Positions,
  Progress,
  Route,
  Senses,
  Terrain,
  WalkRequest,
} from "./world/game-world.js";
