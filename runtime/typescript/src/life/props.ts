import { named } from "../names.js";
import { distance, isSomewhere, micros, NONE, type Point } from "../value.js";
import { type Being, type Gear, slotNamed } from "./being.js";
import type { Condition } from "./condition.js";
import type { Deaths } from "./deaths.js";
import type { LifeState } from "./life-state.js";
import type { Loot } from "./loot.js";
import type { ReactionQueue } from "./reaction-queue.js";
import { SafetyLimit } from "./safety-limit.js";

/** How far beyond its body a creature notices an item. */
const ITEM_REACH = 1;
const WIDEST_BODY = 4;
const SOUND_SECONDS = 1;
const EXPERIENCE_SECONDS = 10;

/** A position and a direction. @internal */
export interface Pose {
  readonly position: Point;
  readonly facing: Point;
}

/** What a prop is attached to. @internal */
export interface Attachment {
  readonly parent: number;
  /** Metres ahead of the parent, and to its right. */
  readonly offset: Point;
  readonly goesWithParent: boolean;
}

/**
 * Something in the world that is not a creature. A lease is invisible: it limits the life span of a creature that a death
 * spawned, or attaches that creature to the body.
 */
export interface Prop {
  readonly id: number;
  readonly kind: "actor" | "effect" | "sound" | "item" | "experience" | "lease";
  readonly what: string;
  /** When it ends, in microseconds. */
  readonly until: number;
  /** The id of the creature that caused it or, for a lease, of the leased creature. */
  readonly source: number;
  readonly gear: Gear | undefined;
  amount: number;
  at: Point;
  /** @internal */
  attachment: Attachment | undefined;
}

/** @internal */
export function offsetFrom({ position, facing }: Pose, offset: Point): Point {
  return {
    x: position.x + offset.x * facing.x - offset.y * facing.y,
    y: position.y + offset.x * facing.y + offset.y * facing.x,
  };
}

const isWithinReach = (being: Being, prop: Prop): boolean =>
  distance(being.position, prop.at) <= ITEM_REACH + being.measure("width") / 2;

/** The items, actors, effects and sounds that are in the world. */
export class Props {
  /** Oldest first. */
  readonly all = new Set<Prop>();
  private nextId = 0;

  /** @internal */
  constructor(
    private readonly state: LifeState,
    private readonly condition: Condition,
    private readonly reactions: ReactionQueue,
    private readonly deaths: Deaths,
  ) {}

  /** Plays the creature's sound of this name or, if it has none, the asset of this name. */
  play(being: Being, sound: string, volume: number): void {
    this.show(being, "sound", being.compiled.sounds.get(sound) ?? sound, volume, being.position, SOUND_SECONDS);
  }

  /** @internal */
  playIfDefined(being: Being, sound: string): void {
    if (being.compiled.sounds.has(sound)) this.play(being, sound, 1);
  }

  /** Makes something appear. A negative life span is for ever. @internal */
  show(
    source: Being | undefined,
    kind: Prop["kind"],
    what: string,
    amount: number,
    at: Point,
    lifeSpan: number,
    attachment?: Attachment,
    gear?: Gear,
  ): void {
    if (!(amount > 0 && isSomewhere(at) && this.hasRoom(this.all.size))) return;
    const until = lifeSpan < 0 ? Number.POSITIVE_INFINITY : this.state.now + micros(lifeSpan);
    this.all.add({ id: this.nextId++, kind, what, amount, at, until, source: source?.id ?? NONE, attachment, gear });
    this.report(kind, source, what, amount, at);
  }

  /** Puts items on the ground. */
  drop(source: Being | undefined, gear: Gear, count: number, at: Point): void {
    this.show(
      source,
      "item",
      gear.item,
      count,
      at,
      named(this.state.items, gear.item, "item").lifeSpan,
      undefined,
      gear,
    );
  }

  /** @internal */
  dropLoot(source: Being, loot: Loot, at: Point): void {
    for (const { gear, count } of loot.stacks) this.drop(source, gear, count, at);
    this.show(source, "experience", "", loot.experience, at, EXPERIENCE_SECONDS);
  }

  /** The nearest item of this name within a creature's reach, the oldest among equals. */
  reachable(being: Being, item: string): Prop | undefined {
    return Array.from(this.all)
      .filter((prop) => prop.gear?.item === item && isWithinReach(being, prop))
      .sort((a, b) => distance(being.position, a.at) - distance(being.position, b.at))[0];
  }

  /** Has a creature equip one such item, if there still is one, and drop what it had in that slot. */
  pickUp(being: Being, item: string, dropChance: number): void {
    const prop = this.reachable(being, item);
    if (!prop?.gear) return;
    const slot = slotNamed(named(this.state.items, item, "item").slot);
    const old = being.equipment[slot];
    if (--prop.amount <= 0) this.all.delete(prop);
    this.condition.equip(being, slot, { ...prop.gear, dropChance });
    if (old) this.drop(being, { ...old, dropChance: -1 }, 1, being.position);
  }

  /** @internal */
  hasRoom(taken: number): boolean {
    if (taken >= SafetyLimit.PROPS) this.state.reporter.reportLimit("PROPS");
    return taken < SafetyLimit.PROPS;
  }

  /** Triggers the `seesItem` reaction of each creature that has an item within its reach. @internal */
  offerItems(): void {
    const { reactions } = this;
    const { space } = this.state;
    for (const prop of Array.from(this.all).filter(({ kind }) => kind === "item")) {
      for (const being of space.within(prop.at, ITEM_REACH + WIDEST_BODY / 2, "")) {
        if (being.isAlive && being.compiled.reaction("seesItem") && isWithinReach(being, prop) && this.all.has(prop)) {
          reactions.post(() => reactions.trigger(being, "seesItem", { item: prop.what }));
        }
      }
    }
  }

  /** Moves attached props, and removes those that have expired or have lost their parent. @internal */
  advance(): void {
    for (const prop of Array.from(this.all).filter((each) => !this.follow(each) || each.until <= this.state.now)) {
      this.all.delete(prop);
      const leased = this.leasedBy(prop);
      if (leased) this.deaths.remove(leased);
    }
  }

  private report(kind: Prop["kind"], being: Being | undefined, what: string, amount: number, at: Point): void {
    const { reporter } = this.state;
    if (kind === "sound") reporter.add({ kind, being, asset: what, volume: amount, at });
    else if (kind === "item") reporter.add({ kind, being, item: what, count: amount, at });
    else if (kind === "experience") reporter.add({ kind, being, count: amount, at });
    else if (kind !== "lease") reporter.add({ kind, being, asset: what, count: amount, at });
  }

  /** Moves a prop with its parent, and returns whether it should stay. */
  private follow(prop: Prop): boolean {
    const { attachment } = prop;
    const leased = this.leasedBy(prop);
    const parent = attachment && this.state.find(attachment.parent);
    if (attachment && parent && parent.phase !== "destroying") {
      prop.at = offsetFrom(parent, attachment.offset);
      if (leased) leased.position = prop.at;
    } else if (attachment) {
      prop.attachment = undefined;
      if (attachment.goesWithParent) return false;
    }
    return prop.kind !== "lease" || leased !== undefined;
  }

  private leasedBy(prop: Prop): Being | undefined {
    return prop.kind === "lease" ? this.state.find(prop.source) : undefined;
  }
}
