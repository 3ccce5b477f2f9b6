import type { DeathRow } from "../../bundle/rows.js";
import type { JsonObject } from "../../save/exact-json.js";
import { writePoint } from "../../save/exact-json.js";
import type { Saved } from "../../save/saved.js";
import type { Point3 } from "../../value.js";
import { micros } from "../../value.js";

/** How far a death has got. Times are microseconds. Whatever else is true of the body follows from this and the config. */
export interface DeathProgress {
  /** Whether its first tick has been run, which queues the spawns. */
  readonly initialised: boolean;
  readonly suicide: boolean;
  /** From death to removal. */
  readonly duration: number;
  readonly time: number;
  readonly dissolveTime: number;
  readonly animationTime: number;
  /** The id of whoever killed it, or `NONE`. */
  readonly instigator: number;
  /** A step of one metre along the last hit, or no step. */
  readonly hitDirection: Point3;
  /** How much longer it blocks creatures, if its config ends that. */
  readonly collisionCountdown: number;
}

type Cause = Pick<DeathProgress, "suicide" | "instigator" | "hitDirection">;

/** `clip` is the seconds of the creature's own death animation. */
const clipOr = (config: DeathRow, clip: number, seconds: number): number =>
  micros(config.canPlayAnim && config.animAsDuration ? clip : seconds);

/** The state at a time after the first tick, under the config as it is now. */
export function deathAt(time: number, config: DeathRow, clip: number, cause: Cause): DeathProgress {
  const { suicide, instigator, hitDirection } = cause;
  return {
    initialised: true,
    suicide,
    duration: suicide && config.instantRemovalOnSuicide ? 0 : clipOr(config, clip, config.despawnDelay),
    time,
    dissolveTime: config.canFadeOut ? Math.max(0, time - micros(config.fadeOutDelay)) : 0,
    animationTime: config.canPlayAnim ? Math.min(time, clipOr(config, clip, config.animLength)) : 0,
    instigator,
    hitDirection,
    collisionCountdown: Math.max(0, micros(config.disableCollisionWithAgentDelay) - time),
  };
}

/** From 1, solid, to 0 at removal. */
export function opacityOf({ dissolveTime, duration, time }: DeathProgress): number {
  return dissolveTime === 0 ? 1 : Math.max(0, 1 - dissolveTime / (dissolveTime + Math.max(0, duration - time)));
}

/** How much of the death clip has played, from 0 to 1. */
export function animationProgressOf(progress: DeathProgress, config: DeathRow, clip: number): number {
  if (!progress.initialised || !config.canPlayAnim) return 0;
  const length = clipOr(config, clip, config.animLength);
  return length === 0 ? 1 : Math.min(1, progress.animationTime / length);
}

export const writeDeath = (progress: DeathProgress): JsonObject => ({
  ...progress,
  hitDirection: writePoint(progress.hitDirection),
});

export function readDeath(saved: Saved): DeathProgress {
  return {
    initialised: saved.at("initialised").flag(),
    suicide: saved.at("suicide").flag(),
    duration: saved.at("duration").whole(),
    time: saved.at("time").whole(),
    dissolveTime: saved.at("dissolveTime").whole(),
    animationTime: saved.at("animationTime").whole(),
    instigator: saved.at("instigator").entity(),
    hitDirection: saved.at("hitDirection").point(),
    collisionCountdown: saved.at("collisionCountdown").whole(),
  };
}
