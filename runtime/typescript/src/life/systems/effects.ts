import { IdTable } from "../../id-table.js";
import type { Json } from "../../save/exact-json.js";
import { unlessEmpty } from "../../save/exact-json.js";
import type { Saved } from "../../save/saved.js";
import { micros, NONE } from "../../value.js";
import type { ActiveEffect } from "../active-effect.js";
import { isStunned, readEffect, speedFactorOf, writeEffect } from "../active-effect.js";
import type { Being } from "../being.js";
import type { EffectType } from "../config/content.js";
import type { LifeState } from "../life-state.js";
import type { TickPhase } from "../life-system.js";
import type { LoadedBeings } from "../loaded-beings.js";
import type { ReactionQueue } from "../reaction-queue.js";
import type { Condition } from "./condition.js";
import type { Damage } from "./damage.js";

/** The most intervals of one effect in a tick. If the game's time jumps further, the rest are skipped. */
const MOST_INTERVALS = 100;
/** The latest time that a save can hold. */
const LATEST = 2 ** 53;

/** @internal */
export const findEffect = ({ effects }: Being, name: string): ActiveEffect | undefined =>
  effects.find(({ effect }) => effect === name);

/** @internal */
export const isImmune = (being: Being, { immuneTags }: EffectType): boolean =>
  immuneTags.some((tag) => being.hasTag(tag));

/** Status effects: who has which, what they do at each interval, and when they end. An effect is given by the name of its file. */
export class Effects {
  /** @internal */
  readonly section = "effects";
  /** The creatures that may have any. */
  private readonly affected = new IdTable<Being>();

  /** @internal */
  constructor(
    private readonly state: LifeState,
    private readonly reactions: ReactionQueue,
    private readonly condition: Condition,
    private readonly damage: Damage,
  ) {}

  /** Gives a creature an effect for its usual duration, unless it is immune. A kill by the effect is credited to `source`. */
  apply(being: Being, effect: string, source?: Being): void {
    const type = this.state.content.effect(effect);
    this.state.requireOwn(being, source);
    this.give(being, type, source?.id ?? NONE, type.duration);
  }

  /** Ends an effect, if the creature has it. */
  remove(being: Being, effect: string): void {
    this.state.requireOwn(being);
    const { name } = this.state.content.effect(effect);
    this.reactions.post(being, () => this.end(being, name));
  }

  /** Those that a creature has, oldest first. */
  on(being: Being): readonly ActiveEffect[] {
    this.state.requireOwn(being);
    return being.effects;
  }

  /** Whether an effect has suspended its brain. */
  isStunned(being: Being): boolean {
    return isStunned(this.on(being), this.state.content);
  }

  /** What its effects multiply its speed by; 0 if it is stunned. Trees use this by themselves. Use it for a creature that the game steers. */
  speedFactor(being: Being): number {
    return speedFactorOf(this.on(being), this.state.content);
  }

  /** Gives an effect for so many seconds or, if that is negative, until it is removed. `source` may be none. @internal */
  give(being: Being, type: EffectType, source: number, seconds: number): void {
    this.reactions.post(being, () => {
      const old = findEffect(being, type.name);
      if (!being.isAlive || isImmune(being, type) || (old && type.stacking === "ignore")) return;
      const effect = this.dosed(old, type, source, seconds);
      if (old) this.replace(being, effect);
      else being.effects = [...being.effects, effect];
      this.track(being);
      if (type.stuns) being.agent.stopWalk();
      this.condition.update(being);
      this.report("apply", being, effect);
      if (!old) this.react(being, effect, "onStart");
    });
  }

  /** @internal */
  runPhase(phase: TickPhase): void {
    if (phase !== "effects") return;
    for (const being of this.affected.inOrder().slice()) {
      if (being.effects.length === 0 && this.affected.get(being.id) === being) this.affected.delete(being.id);
      for (const { effect } of being.effects) this.advance(being, effect);
    }
  }

  /** An edit may have taken an effect's file away. @internal */
  entered(being: Being): void {
    if (being.effects.length === 0) return;
    being.effects = being.effects.filter(({ effect }) => this.state.content.effects.has(effect));
    this.track(being);
  }

  /** @internal */
  reloaded(): void {
    for (const being of this.state.beings.inOrder()) this.entered(being);
  }

  /** @internal */
  died(being: Being): void {
    for (const { effect } of being.effects) this.reactions.batch(() => this.end(being, effect));
  }

  /** @internal */
  removed(being: Being): void {
    being.effects = [];
  }

  /** @internal */
  reset(): void {
    this.affected.clear();
  }

  /** @internal */
  writeSection(): Json {
    const affected = this.state.beings.inOrder().filter(({ effects }) => effects.length > 0);
    return unlessEmpty(affected.map(({ id, effects }) => ({ id, effects: effects.map(writeEffect) })));
  }

  /** @internal */
  readSection(section: Saved, beings: LoadedBeings): undefined {
    beings.forAny(section, (saved, being) => {
      being.effects = saved.at("effects").items().map(readEffect);
    });
  }

  private dosed(old: ActiveEffect | undefined, type: EffectType, source: number, seconds: number): ActiveEffect {
    const { now } = this.state;
    let until = seconds < 0 ? Number.POSITIVE_INFINITY : now + micros(seconds);
    if (!old) return { effect: type.name, stacks: 1, until, next: now + micros(type.interval), source };
    if (type.stacking === "extend" && Number.isFinite(until)) until = Math.min(old.until + micros(seconds), LATEST);
    const stacks = type.stacking === "stack" ? Math.min(type.maxStacks, old.stacks + 1) : 1;
    return { ...old, stacks, until: Math.max(until, old.until), source };
  }

  /** It looks the effect up at each step, since a reaction may have changed or ended it. */
  private advance(being: Being, name: string): void {
    const { now, content } = this.state;
    let effect = findEffect(being, name);
    for (let done = 1; effect && effect.next <= Math.min(now, effect.until); done++) {
      const next = (done < MOST_INTERVALS ? effect.next : now) + micros(content.effect(name).interval);
      this.replace(being, { ...effect, next });
      this.pulse(being, effect);
      effect = findEffect(being, name);
    }
    if (effect && now >= effect.until) this.reactions.batch(() => this.end(being, name));
  }

  private pulse(being: Being, effect: ActiveEffect): void {
    const type = this.state.content.effect(effect.effect);
    this.reactions.batch(() => {
      this.damage.heal(being, type.heal * effect.stacks);
      if (type.damage > 0) {
        this.damage.noteAttack(being, effect.source);
        this.damage.hurt(being, undefined, type.damage * effect.stacks, type.name);
      }
      this.react(being, effect, "onInterval");
    });
  }

  private end(being: Being, name: string): void {
    const effect = findEffect(being, name);
    if (!effect) return;
    being.effects = being.effects.filter((each) => each !== effect);
    this.condition.update(being);
    this.report("expire", being, effect);
    this.react(being, effect, "onEnd");
  }

  private replace(being: Being, changed: ActiveEffect): void {
    const old = findEffect(being, changed.effect);
    being.effects = being.effects.map((each) => (each === old ? changed : each));
  }

  private track(being: Being): void {
    if (this.affected.get(being.id) !== being) this.affected.set(being.id, being);
  }

  private react(
    { id }: Being,
    { effect, source, stacks }: ActiveEffect,
    tree: "onStart" | "onInterval" | "onEnd",
  ): void {
    this.reactions.runShared(id, this.state.content.effect(effect).program, tree, { other: source, stacks });
  }

  private report(kind: "apply" | "expire", being: Being, { effect, stacks, source }: ActiveEffect): void {
    this.state.reporter.add({ kind, being, effect, stacks, source });
  }
}
