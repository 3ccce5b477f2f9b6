import type { Point3 } from "../value.js";
import { isPlace, ORIGIN, pointOf } from "../value.js";
import type { Health, Positions, Terrain } from "./game-world.js";

// What the optional methods of a GameWorld's parts do when they are left out.

/** A terrain with every method, whose points are the engine's own. */
export interface WholeTerrain extends Required<Terrain> {
  places(asker: number, tag: string): readonly Point3[];
  ground(asker: number, near: Point3): Point3;
}

export const ALONG_Y: Point3 = { x: 0, y: 1, z: 0 };
export const FULL_LIGHT = 15;

export function wholeTerrain(terrain: Terrain = {}): WholeTerrain {
  const daylight = () => terrain.daylight?.() ?? 1;
  return {
    difficulty: () => terrain.difficulty?.() ?? "normal",
    date: () => terrain.date?.() ?? "06-21",
    hour: () => terrain.hour?.() ?? 12,
    daylight,
    light: (asker, at) => terrain.light?.(asker, pointOf(at)) ?? FULL_LIGHT * daylight(),
    hasRoof: (asker, at) => terrain.hasRoof?.(asker, pointOf(at)) ?? false,
    waterDepth: (asker, at) => terrain.waterDepth?.(asker, pointOf(at)) ?? 0,
    hasDoor: (asker, at) => terrain.hasDoor?.(asker, pointOf(at)) ?? false,
    breakDoor: (breaker, at) => terrain.breakDoor?.(breaker, pointOf(at)),
    places: (asker, tag) => terrain.places?.(asker, tag).map(pointOf) ?? [],
    ground: (asker, near) => (terrain.ground ? pointOf(terrain.ground(asker, pointOf(near))) : near),
    canStand: (asker, at, width) => terrain.canStand?.(asker, pointOf(at), width) ?? true,
    bounds: () => terrain.bounds?.() ?? [0, 0, 64, 64],
  };
}

export const facingIn = (positions: Positions, id: number): Point3 =>
  positions.facing ? pointOf(positions.facing(id)) : ALONG_Y;

export const velocityIn = (positions: Positions, id: number): Point3 => pointOf(positions.velocity?.(id) ?? ORIGIN);

/** A game is not asked about a line that has an end nowhere. */
export const isLine = (from: Point3, to: Point3): boolean => isPlace(from) && isPlace(to);

/** What a game's raycast gives, held from 0 to 1. */
export const clearShare = (given: number | undefined): number => Math.max(0, Math.min(1, given ?? 1));

export function damageIn(health: Health, victim: number, attacker: number, amount: number, cause: string): void {
  if (health.damage) health.damage(victim, attacker, amount, cause);
  else health.setHealth(victim, Math.max(0, health.health(victim) - amount));
}

export function healIn(health: Health, id: number, amount: number): void {
  if (health.heal) health.heal(id, amount);
  else health.setHealth(id, health.health(id) + amount);
}
