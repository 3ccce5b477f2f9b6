/** The limits that keep a run from hanging or filling the memory. Reaching one is an event, and the run goes on. */
export const SafetyLimit = {
  /** How many creatures there may be, unless the game sets another number. */
  POPULATION: 5000,
  /** How many deaths in a row may each spawn the next creature. */
  GENERATIONS: 10,
  /** How many reactions and hits in a row may each trigger the next. */
  CHAIN: 64,
  /** How many reactions others may trigger in one tick, beyond one for each creature. */
  REACTIONS: 20_000,
  /** How many items, actors, effects and sounds may exist or be queued. */
  PROPS: 100_000,
  /** How many projectiles may be in flight. */
  PROJECTILES: 100_000,
} as const;
