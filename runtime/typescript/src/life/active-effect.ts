import type { Json } from "../save/exact-json.js";
import type { Saved } from "../save/saved.js";
import type { Content } from "./config/content.js";

/** A status effect on a creature. Times are microseconds. */
export interface ActiveEffect {
  /** The name of its file. */
  readonly effect: string;
  readonly stacks: number;
  /** When it ends; infinite if only removing it does. */
  readonly until: number;
  /** When its next interval ends. */
  readonly next: number;
  /** The id of whoever applied it last, or `NONE`. */
  readonly source: number;
}

/** @internal */
export function isStunned(effects: readonly ActiveEffect[], content: Content): boolean {
  return effects.length > 0 && effects.some(({ effect }) => content.effect(effect).stuns);
}

/** What these effects multiply a creature's speed by. @internal */
export function speedFactorOf(effects: readonly ActiveEffect[], content: Content): number {
  let factor = 1;
  for (const { effect, stacks } of effects) {
    const { stuns, speedFactor } = content.effect(effect);
    for (let stack = 0; stack < stacks; stack++) factor *= stuns ? 0 : speedFactor;
  }
  return factor;
}

/** @internal */
export function writeEffect(effect: ActiveEffect): Json {
  return { ...effect, until: Number.isFinite(effect.until) ? effect.until : undefined };
}

/** @internal */
export function readEffect(saved: Saved): ActiveEffect {
  return {
    effect: saved.at("effect").text(),
    stacks: saved.at("stacks").whole(1, 100),
    until: saved.at("until").optional((until) => until.whole()) ?? Number.POSITIVE_INFINITY,
    next: saved.at("next").whole(),
    source: saved.at("source").entity(),
  };
}
