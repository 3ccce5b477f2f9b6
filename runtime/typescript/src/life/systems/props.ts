import type { Json } from "../../save/exact-json.js";
import type { Saved } from "../../save/saved.js";
import type { Point, Point3 } from "../../value.js";
import { distance, isSomewhere, micros, NONE, pointOf } from "../../value.js";
import type { Being } from "../being.js";
import { WIDEST_BODY } from "../being.js";
import type { Loot } from "../config/loot.js";
import type { Gear } from "../gear.js";
import { slotNamed } from "../gear.js";
import type { LifeState } from "../life-state.js";
import type { TickPhase } from "../life-system.js";
import type { Prop, Tie } from "../prop.js";
import { readProp, writeProp } from "../prop.js";
import type { ReactionQueue } from "../reaction-queue.js";
import { SafetyLimit } from "../safety-limit.js";
import type { Source } from "../source.js";
import { offsetFrom, sourceOf } from "../source.js";
import type { Condition } from "./condition.js";
import type { Deaths } from "./deaths.js";

/** How far beyond its body a creature notices an item. */
const ITEM_REACH = 1;

const SOUND_SECONDS = 1;
const EXPERIENCE_SECONDS = 10;

/** What is to appear. A negative life span is for ever. @internal */
export interface NewProp {
  readonly kind: Prop["kind"];
  readonly what: string;
  readonly amount: number;
  readonly at: Point3;
  readonly lifeSpan: number;
  readonly tie?: Tie;
  readonly gear?: Gear;
}

const isWithinReach = (being: Being, prop: Prop): boolean =>
  distance(being.feet, prop.at) <= ITEM_REACH + being.width / 2;

/** The items, actors, effects and sounds that are in the world. */
export class Props {
  /** Oldest first. */
  readonly all = new Set<Prop>();
  /** @internal */
  readonly section = "props";
  private readonly byId = new Map<number, Prop>();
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
    this.state.requireOwn(being);
    const what = being.compiled.sounds.get(sound) ?? sound;
    this.show(sourceOf(being), { kind: "sound", what, amount: volume, at: being.at, lifeSpan: SOUND_SECONDS });
  }

  /** Puts items on the ground. `source` is whoever dropped them. */
  drop(source: Being | undefined, gear: Gear, count: number, at: Point): void {
    if (source) this.state.requireOwn(source);
    this.state.content.item(gear.item);
    this.dropFrom(sourceOf(source), gear, count, pointOf(at));
  }

  /** The nearest item of this name within a creature's reach, the oldest among equals. */
  reachable(being: Being, item: string): Prop | undefined {
    this.state.requireOwn(being);
    return Array.from(this.all)
      .filter((prop) => prop.gear?.item === item && isWithinReach(being, prop))
      .sort((a, b) => distance(being.at, a.at) - distance(being.at, b.at))[0];
  }

  /** Has a creature equip one such item, if there still is one, and drop what it had in that slot. */
  pickUp(being: Being, item: string, dropChance: number): void {
    const prop = this.reachable(being, item);
    if (!prop?.gear) return;
    const slot = slotNamed(this.state.content.item(item).slot);
    const old = being.equipment[slot];
    this.take(prop.id, 1);
    this.condition.equip(being, slot, { ...prop.gear, dropChance });
    if (old) this.dropFrom(sourceOf(being), { ...old, dropChance: -1 }, 1, being.at);
  }

  /**
   * Takes up to `count` of the prop with this id out of the world, as when the game puts an item in an inventory or makes an
   * entity of its own for it. It returns what was taken; nothing if the prop is gone.
   */
  take(id: number, count = Number.POSITIVE_INFINITY): Prop | undefined {
    this.state.requireWritable();
    if (!(count >= 1) || count !== Math.floor(count))
      throw new RangeError(`The count must be a whole number from 1 up, not ${count}.`);
    const prop = this.byId.get(id);
    if (prop === undefined || prop.kind === "lease" || !this.all.has(prop)) return undefined;
    if (prop.amount <= count) {
      this.discard(prop);
      return prop;
    }
    prop.amount -= count;
    return { ...prop, amount: count };
  }

  /** @internal */
  playIfDefined(being: Being, sound: string): void {
    if (being.compiled.sounds.has(sound)) this.play(being, sound, 1);
  }

  /** @internal */
  show(source: Source, { kind, what, amount, at, lifeSpan, tie, gear }: NewProp): void {
    if (!(amount > 0 && isSomewhere(at) && this.hasRoom(source.creature, this.all.size))) return;
    const { now } = this.state;
    const until = lifeSpan < 0 ? Number.POSITIVE_INFINITY : now + micros(lifeSpan);
    const prop = { id: this.nextId++, kind, what, amount, at, from: now, until, source: source.id, tie, gear };
    this.keep(prop);
    this.report(source, prop);
  }

  /** @internal */
  dropLoot(source: Source, loot: Loot, at: Point3): void {
    for (const { gear, count } of loot.stacks) this.dropFrom(source, gear, count, at);
    this.show(source, { kind: "experience", what: "", amount: loot.experience, at, lifeSpan: EXPERIENCE_SECONDS });
  }

  /** @internal */
  hasRoom(creature: string, taken: number): boolean {
    if (taken >= SafetyLimit.PROPS) this.state.reporter.reportLimit("PROPS", creature);
    return taken < SafetyLimit.PROPS;
  }

  /** @internal */
  runPhase(phase: TickPhase): void {
    if (phase === "effects") this.offerItems();
    else if (phase === "follow") this.advance();
  }

  /** @internal */
  deathFlowBegan(being: Being): void {
    this.playIfDefined(being, "death");
  }

  /** @internal */
  reset(): void {
    this.all.clear();
    this.byId.clear();
    this.nextId = 0;
  }

  /** @internal */
  writeSection(): Json {
    return { nextId: this.nextId, all: Array.from(this.all, writeProp) };
  }

  /** An item that the project no longer has is left out. @internal */
  readSection(section: Saved): () => void {
    const loaded = section
      .at("all")
      .items()
      .map(readProp)
      .filter(({ kind, what }) => kind !== "item" || this.state.content.items.has(what))
      .sort((a, b) => a.id - b.id);
    const nextId = section.at("nextId").integer(0);
    return () => {
      for (const prop of loaded) this.keep(prop);
      this.nextId = nextId;
    };
  }

  /** An item that an edit has taken out of the project is ignored. */
  private dropFrom(source: Source, gear: Gear, count: number, at: Point3): void {
    const item = this.state.content.items.get(gear.item);
    if (item) this.show(source, { kind: "item", what: gear.item, amount: count, at, lifeSpan: item.lifeSpan, gear });
  }

  private keep(prop: Prop): void {
    const twin = this.byId.get(prop.id);
    if (twin) this.discard(twin);
    this.all.add(prop);
    this.byId.set(prop.id, prop);
  }

  private discard(prop: Prop): void {
    this.all.delete(prop);
    this.byId.delete(prop.id);
  }

  /** Triggers the `seesItem` reaction of each creature that has an item within its reach. */
  private offerItems(): void {
    const { reactions, state } = this;
    if (!state.content.anySeesItems) return;
    for (const prop of this.those(({ kind }) => kind === "item")) {
      for (const id of state.surroundings.within(NONE, prop.at, ITEM_REACH + WIDEST_BODY / 2, "")) {
        const being = state.find(id);
        if (being?.isAlive && being.compiled.reaction("seesItem") && isWithinReach(being, prop) && this.all.has(prop))
          reactions.post(being, () => reactions.trigger(being, "seesItem", { item: prop.what }));
      }
    }
  }

  /** Moves attached props, and removes those that have expired or have lost their parent. */
  private advance(): void {
    for (const prop of this.those((each) => !this.follow(each) || each.until <= this.state.now)) {
      this.discard(prop);
      const leased = this.leasedBy(prop);
      if (leased) this.deaths.remove(leased);
    }
  }

  /** Those that pass a test, in a list that later changes do not reach. */
  private those(test: (prop: Prop) => boolean): Prop[] {
    const found: Prop[] = [];
    for (const prop of this.all) if (test(prop)) found.push(prop);
    return found;
  }

  private report({ being, id, creature }: Source, { id: prop, kind, what, amount, at }: Prop): void {
    const { reporter } = this.state;
    const common = { being, id, creature, prop, at };
    if (kind === "sound") reporter.add({ kind, ...common, asset: what, volume: amount });
    else if (kind === "item") reporter.add({ kind, ...common, item: what, count: amount });
    else if (kind === "experience") reporter.add({ kind, ...common, count: amount });
    else if (kind === "noise") reporter.add({ kind, ...common, range: amount });
    else if (kind !== "lease") reporter.add({ kind, ...common, asset: what, count: amount });
  }

  /** Moves a prop with its parent, and returns whether it should stay. */
  private follow(prop: Prop): boolean {
    const { tie } = prop;
    const leased = this.leasedBy(prop);
    const parent = tie && this.state.find(tie.parent);
    if (tie && parent && parent.phase !== "destroying") {
      prop.at = offsetFrom(sourceOf(parent), tie.offset);
      if (leased) leased.position = prop.at;
    } else if (tie) {
      prop.tie = undefined;
      if (tie.goesWithParent) return false;
    }
    return prop.kind !== "lease" || leased !== undefined;
  }

  private leasedBy(prop: Prop): Being | undefined {
    return prop.kind === "lease" ? this.state.find(prop.source) : undefined;
  }
}
