import type { Json } from "../save/exact-json.js";
import { writeNumber, writePoint } from "../save/exact-json.js";
import type { Saved } from "../save/saved.js";
import type { Point3 } from "../value.js";
import type { Gear } from "./gear.js";
import { readGear, writeGear } from "./gear.js";

/** What a prop is attached to. @internal */
export interface Tie {
  readonly parent: number;
  /** Metres ahead of the parent, to its right and above it. */
  readonly offset: Point3;
  /** Whether it ends when the parent is gone, or is only left behind. */
  readonly goesWithParent: boolean;
}

/**
 * Something in the world that is not a creature. A noise is what creatures have just heard, and its amount is its range. A lease is
 * invisible: it limits the life span of a creature that a death spawned, or attaches that creature to the body.
 */
export interface Prop {
  readonly id: number;
  readonly kind: "actor" | "effect" | "sound" | "item" | "experience" | "noise" | "lease";
  readonly what: string;
  /** When it appeared, in microseconds. */
  readonly from: number;
  /** When it ends, in microseconds. */
  readonly until: number;
  /** The id of the creature that caused it or, for a lease, of the leased creature. */
  readonly source: number;
  readonly gear: Gear | undefined;
  amount: number;
  at: Point3;
  /** @internal */
  tie: Tie | undefined;
}

const KINDS: readonly Prop["kind"][] = ["actor", "effect", "sound", "item", "experience", "noise", "lease"];

/** @internal */
export function writeProp({ id, kind, what, amount, at, from, until, source, tie, gear }: Prop): Json {
  return {
    id,
    kind,
    what,
    amount: writeNumber(amount),
    at: writePoint(at),
    from,
    until: Number.isFinite(until) ? until : undefined,
    source,
    tie: tie && { ...tie, offset: writePoint(tie.offset) },
    gear: gear && writeGear(gear),
  };
}

/** @internal */
export function readProp(saved: Saved): Prop {
  const kind = saved.at("kind").oneOf(KINDS);
  return {
    id: saved.at("id").integer(0),
    kind,
    what: saved.at("what").text(),
    amount: saved.at("amount").number(),
    at: saved.at("at").point(),
    from: saved.at("from").whole(),
    until: saved.at("until").optional((until) => until.whole()) ?? Number.POSITIVE_INFINITY,
    source: saved.at("source").entity(),
    tie: saved.at("tie").optional(readTie),
    gear: kind === "item" ? readGear(saved.at("gear")) : undefined,
  };
}

function readTie(saved: Saved): Tie {
  return {
    parent: saved.at("parent").id(),
    offset: saved.at("offset").point(),
    goesWithParent: saved.at("goesWithParent").flag(),
  };
}
