import type { Json } from "../save/exact-json.js";
import type { Saved } from "../save/saved.js";
import type { Being } from "./being.js";
import type { LoadedBeings } from "./loaded-beings.js";

/** The parts of a tick after the trees have ticked and their orders have been applied. In each, the systems run in their order. */
export const PHASES = [
  // What happens to creatures with no order: they notice items, burn, are hit, look around and grow old.
  "effects",
  "spawns",
  // The dying go through their death flow. After this phase a Space moves its creatures.
  "deaths",
  // What is attached to a creature follows it, squads share their variables, and claims are freed.
  "follow",
  // Those that have been removed leave, and stats catch up.
  "cleanUp",
] as const;

export type TickPhase = (typeof PHASES)[number];

/**
 * One part of the simulation, with its phases of a tick, its state and its section of a save. Its nodes are in the folder
 * `verbs`. Adding one edits no other: `Life` lists it.
 */
export interface LifeSystem {
  /** The name of its section. */
  readonly section: string;
  /** A tick has begun, and no tree has ticked yet. */
  startTick?(): void;
  runPhase?(phase: TickPhase): void;
  /** A creature has appeared, or has been loaded. */
  entered?(being: Being): void;
  /** A new creature's variables have their first values. None of its trees has run. */
  born?(being: Being): void;
  /** A creature has lost health to another. Its reactions have not yet run. */
  damaged?(victim: Being, attacker: Being): void;
  /** A stunned creature's brain has missed a tick of this many microseconds. */
  suspended?(being: Being, micros: number): void;
  /** A creature's modifier is about to be added, replaced or removed. */
  modifierChanging?(being: Being, name: string, attribute: string): void;
  /** The project has been edited, and each creature is now of its new kind. */
  reloaded?(): void;
  /** A creature has died. Its reactions have not yet run. */
  died?(being: Being): void;
  /** A body has had the first tick of its death config. */
  deathFlowBegan?(being: Being): void;
  /** A creature has been removed, and will leave by the end of the tick. */
  removed?(being: Being, wasAlive: boolean): void;
  /** Goes back to the start. No creature is in the world meanwhile. */
  reset?(): void;
  /** All of its state, that of each creature included. Nothing leaves the section out. */
  writeSection(): Json;
  /**
   * Reads its section into the creatures that are being loaded. It changes nothing else, since the file may yet be refused.
   * It returns what puts the rest of its state in place after `reset`, if it has any.
   */
  readSection(section: Saved, beings: LoadedBeings): (() => void) | undefined;
}
