import type { AnyValue, Point3 } from "../value.js";
import type { NodeInfo } from "../watcher.js";
import type { Being } from "./being.js";
import type { Contact } from "./contact.js";
import type { Strike } from "./strike.js";

/** The facts of each kind of event. `being` is the creature that it is about; `target`, `killer` and `source` are ids, and so are `prop` and `shot`. */
export type EventFacts =
  | { readonly kind: "spawn"; readonly being: Being; readonly at: Point3 }
  | {
      readonly kind: "hit";
      readonly being: Being;
      readonly target: number;
      readonly damage: number;
      readonly cause: string;
      readonly health: number;
    }
  | {
      readonly kind: "hurt";
      readonly being: Being;
      readonly damage: number;
      readonly cause: string;
      readonly health: number;
    }
  | { readonly kind: "death"; readonly being: Being; readonly killer: number; readonly cause: string }
  | { readonly kind: "remove"; readonly being: Being }
  | { readonly kind: "convert"; readonly being: Being; readonly target: number; readonly newCreature: string }
  | {
      readonly kind: "actor" | "effect";
      readonly prop: number;
      readonly asset: string;
      readonly count: number;
      readonly at: Point3;
    }
  | {
      readonly kind: "sound";
      readonly prop: number;
      readonly asset: string;
      readonly volume: number;
      readonly at: Point3;
    }
  | { readonly kind: "item"; readonly prop: number; readonly item: string; readonly count: number; readonly at: Point3 }
  | { readonly kind: "experience"; readonly prop: number; readonly count: number; readonly at: Point3 }
  | {
      readonly kind: "notice" | "lose";
      readonly being: Being;
      readonly target: number;
      readonly sense: Contact["sense"];
    }
  | { readonly kind: "noise"; readonly prop: number; readonly range: number; readonly at: Point3 }
  | { readonly kind: "strike"; readonly being: Being; readonly shape: Strike["zone"]["form"]; readonly victims: number }
  | {
      readonly kind: "shoot" | "impact";
      readonly shot: number;
      readonly projectile: string;
      readonly target: number;
      readonly at: Point3;
    }
  | {
      readonly kind: "apply" | "expire";
      readonly being: Being;
      readonly effect: string;
      readonly stacks: number;
      readonly source: number;
    }
  | { readonly kind: "wave"; readonly rule: string; readonly wave: number }
  | {
      readonly kind: "send";
      readonly node: NodeInfo;
      readonly eventName: string;
      readonly target: number;
      readonly value: AnyValue | null;
    }
  | { readonly kind: "state"; readonly node: NodeInfo; readonly state: string }
  | { readonly kind: "log"; readonly node: NodeInfo; readonly message: string }
  | { readonly kind: "fault"; readonly node?: NodeInfo; readonly message: string }
  | { readonly kind: "limit"; readonly limit: string; readonly count: number; readonly of: string };

/**
 * Something that happened, for a game to show. Test its `kind` to reach the facts of that kind. `other`, `what`, `amount`
 * and `at` repeat those facts in one shape, for code that treats all kinds alike, such as a log.
 */
export type LifeEvent = EventFacts & {
  readonly tick: number;
  /** The creature that it is about, if any. */
  readonly being: Being | undefined;
  /** The id of that creature, or `NONE`. With `creature`, it also names one that had left the world before a load. */
  readonly id: number;
  /** Its kind; otherwise empty. */
  readonly creature: string;
  /** The target or the killer; otherwise `NONE`. */
  readonly other: number;
  /** The event's one text; otherwise empty. */
  readonly what: string;
  /** The event's one number, such as the damage or the count; otherwise 0. */
  readonly amount: number;
  /** Where it happened; otherwise `NOWHERE`. */
  readonly at: Point3;
};
