import type { Json } from "../save/exact-json.js";
import { writeNumber, writePoint } from "../save/exact-json.js";
import type { Saved } from "../save/saved.js";
import type { Point3 } from "../value.js";

/** An attack with a shape, from its wind-up to the end of its recovery. A game draws its warning from this. */
export interface Strike {
  /** An id. */
  readonly attacker: number;
  /** The path of the node that started it. */
  readonly node: string;
  /** The ground that it covers, in metres. */
  readonly zone: {
    readonly form: "circle" | "cone" | "line";
    /** The centre of a circle, or where a cone or a line starts. */
    readonly origin: Point3;
    /** A step of one metre along the ground. */
    readonly direction: Point3;
    /** The radius, or the length of a line. */
    readonly range: number;
    /** A cone's degrees, from edge to edge. */
    readonly angle: number;
    /** A line's. */
    readonly width: number;
    /** Whether the origin moves with the attacker. */
    readonly followsAttacker: boolean;
  };
  /** In microseconds. A stun moves them all on. */
  readonly timing: {
    readonly from: number;
    /** When the wind-up ends. */
    readonly activeFrom: number;
    /** When the recovery starts. */
    readonly activeUntil: number;
    readonly until: number;
    /** Whether it has been active in any tick. */
    readonly landed: boolean;
  };
  readonly impact: {
    /** Who can be hit: `allButFriends`, `enemies`, `friends` or `anyone`. */
    readonly hits: string;
    /** The id of the creature that it was aimed at, which can always be hit; or `NONE`. */
    readonly target: number;
    readonly damage: number;
    readonly knockBack: number;
    /** The name of a status effect; empty for none. */
    readonly effect: string;
  };
  /** The ids of those that it has hit so far. */
  readonly hit: readonly number[];
}

const FORMS: readonly Strike["zone"]["form"][] = ["circle", "cone", "line"];

/** @internal */
export function writeStrike(strike: Strike): Json {
  const { zone, impact } = strike;
  return {
    ...strike,
    zone: {
      ...zone,
      origin: writePoint(zone.origin),
      direction: writePoint(zone.direction),
      range: writeNumber(zone.range),
      angle: writeNumber(zone.angle),
      width: writeNumber(zone.width),
    },
    impact: { ...impact, damage: writeNumber(impact.damage), knockBack: writeNumber(impact.knockBack) },
  };
}

/** @internal */
export function readStrike(saved: Saved): Strike {
  const [zone, timing, impact] = [saved.at("zone"), saved.at("timing"), saved.at("impact")];
  return {
    attacker: saved.at("attacker").id(),
    node: saved.at("node").text(),
    zone: {
      form: zone.at("form").oneOf(FORMS),
      origin: zone.at("origin").point(),
      direction: zone.at("direction").point(),
      range: zone.at("range").number(),
      angle: zone.at("angle").number(),
      width: zone.at("width").number(),
      followsAttacker: zone.at("followsAttacker").flag(),
    },
    timing: {
      from: timing.at("from").whole(),
      activeFrom: timing.at("activeFrom").whole(),
      activeUntil: timing.at("activeUntil").whole(),
      until: timing.at("until").whole(),
      landed: timing.at("landed").flag(),
    },
    impact: {
      hits: impact.at("hits").text(),
      target: impact.at("target").entity(),
      damage: impact.at("damage").number(),
      knockBack: impact.at("knockBack").number(),
      effect: impact.at("effect").text(),
    },
    hit: saved.at("hit").ids(),
  };
}
