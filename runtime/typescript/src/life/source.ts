import type { Point3 } from "../value.js";
import { NONE, NOWHERE, pointAt } from "../value.js";
import type { Being } from "./being.js";

/** The creature that a prop or an event comes from, as it was last seen. It outlives the creature. */
export interface Source {
  readonly id: number;
  readonly creature: string;
  readonly at: Point3;
  readonly facing: Point3;
  /** One that had left the world before a save has no object after the load. */
  readonly being: Being | undefined;
}

const NOBODY: Source = { id: NONE, creature: "", at: NOWHERE, facing: NOWHERE, being: undefined };

export function sourceOf(being: Being | undefined): Source {
  return being ? { id: being.id, creature: being.creature, at: being.at, facing: being.heading, being } : NOBODY;
}

/** The point that is `offset` ahead of a creature, to its right and above it. */
export function offsetFrom({ at, facing }: Source, offset: Point3): Point3 {
  return pointAt(
    at.x + offset.x * facing.x - offset.y * facing.y,
    at.y + offset.x * facing.y + offset.y * facing.x,
    at.z + offset.z,
  );
}
