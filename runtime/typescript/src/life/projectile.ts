import type { Json } from "../save/exact-json.js";
import { writeNumber, writePoint } from "../save/exact-json.js";
import type { Saved } from "../save/saved.js";
import type { Point3 } from "../value.js";

/** A projectile in flight. */
export interface Projectile {
  readonly id: number;
  /** The name of its file. */
  readonly kind: string;
  /** Its height is that of the feet of a creature that it would hit squarely, so draw it higher. */
  readonly at: Point3;
  /** A step of one metre. */
  readonly direction: Point3;
  /** When its life span ends, in microseconds. */
  readonly until: number;
  readonly damage: number;
  /** An id. That creature may have gone since. */
  readonly shooter: number;
  /** The name of the shooter's creature file, which says who its friends are. */
  readonly shooterKind: string;
  /** The id of the creature that it was aimed at, or `NONE`. */
  readonly target: number;
  /** The ids of those that it has passed through. */
  readonly pierced: readonly number[];
}

/** @internal */
export function writeProjectile(projectile: Projectile): Json {
  const { at, direction, damage } = projectile;
  return { ...projectile, at: writePoint(at), direction: writePoint(direction), damage: writeNumber(damage) };
}

/** @internal */
export function readProjectile(saved: Saved): Projectile {
  return {
    id: saved.at("id").whole(),
    kind: saved.at("kind").text(),
    at: saved.at("at").point(),
    direction: saved.at("direction").point(),
    until: saved.at("until").whole(),
    damage: saved.at("damage").number(),
    shooter: saved.at("shooter").id(),
    shooterKind: saved.at("shooterKind").text(),
    target: saved.at("target").entity(),
    pierced: saved.at("pierced").ids(),
  };
}
