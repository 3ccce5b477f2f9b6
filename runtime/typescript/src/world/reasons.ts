import type { CompiledNode } from "../interpreter/compiled-node.js";
import type { Run } from "../run.js";
import { decimal, ENTITY } from "../type.js";
import { NONE, nearestWhole } from "../value.js";
import type { Message } from "../watcher.js";
import { ShownValue, say } from "../watcher.js";

// Pieces of the reasons that verbs give a watcher. Nothing here is called unless one is reading.

const MOST_POINTS = 4;

/** How many metres past its range a search that found nobody looks, to say who is nearest. */
export const LOOK_BEYOND = 64;

export const entity = (id: number): ShownValue => new ShownValue(id, ENTITY);

const toTenth = (number: number): number => nearestWhole(number * 10) / 10;

/** A distance, to a tenth of a metre. */
export const metres = (distance: number): string => decimal(toTenth(distance));

/** A distance that is past a limit. It is rounded less if it would otherwise seem to be within it. */
export function metresPast(distance: number, limit: number): string {
  return toTenth(distance) > limit ? metres(distance) : decimal(Math.ceil(distance * 1000) / 1000);
}

/** The limit that a distance is past. One that was computed, and so has many decimals, is rounded if the two still differ. */
export function passedLimit(distance: number, limit: number): string {
  const isRound = nearestWhole(limit * 100) / 100 === limit;
  return isRound || toTenth(distance) === toTenth(limit) ? decimal(limit) : metres(limit);
}

/** Why no creature has this id. */
export function missing(id: number): Message {
  return id === NONE ? say("It has no target: the value is none") : say("{0} is no longer in the world", entity(id));
}

export const dead = (id: number): Message => say("{0} is dead", entity(id));

export const noTarget = (): Message => say("Its target is gone, or has no position");

/** Why the `where` of a search was false, with the random numbers of the candidate at `round`. */
export function whereFailed(search: CompiledNode, run: Run, round: number): Message {
  return run.testRound(() => search.whyNot("where", run), round) ?? say("its condition was false");
}

/** A first line, then a line for each of the first few items, and a count of the rest. */
export function withPoints<T>(first: Message, items: readonly T[], point: (item: T) => Message): Message {
  let all = first;
  for (const item of items.slice(0, MOST_POINTS)) all = say("{0}\n• {1}", all, point(item));
  if (items.length <= MOST_POINTS) return all;
  return say("{0}\n• {1}", all, say("and {0} more", String(items.length - MOST_POINTS)));
}
