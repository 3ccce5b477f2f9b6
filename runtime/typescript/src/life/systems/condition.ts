import { unknownName } from "../../names.js";
import type { Json } from "../../save/exact-json.js";
import type { Saved } from "../../save/saved.js";
import type { AnyValue, Value } from "../../value.js";
import { limit } from "../../value.js";
import type { Being } from "../being.js";
import type { Gear } from "../gear.js";
import { SLOTS } from "../gear.js";
import type { LifeState } from "../life-state.js";
import type { TickPhase } from "../life-system.js";
import type { FormerStats, LoadedBeings } from "../loaded-beings.js";
import type { Modifier } from "../modifier.js";
import { OPERATIONS } from "../modifier.js";
import { readStats, writeStats } from "./saved-stats.js";

/** How often values that depend on one another are recomputed, if they keep changing. */
const MAX_PASSES = 4;
const BITS: Readonly<Record<string, number>> = { byte: 8, short: 16, int: 32, long: 64 };

/** Changes, saves and loads creatures' variables, modifiers and equipment. Attributes are recomputed at once. */
export class Condition {
  /** @internal */
  readonly section = "stats";

  /** @internal */
  constructor(private readonly state: LifeState) {}

  set(being: Being, variable: string, value: AnyValue): void {
    this.state.requireOwn(being);
    being.agent.writeChecked(being.compiled.variable(variable), value, variable);
    this.refresh(being);
  }

  /** Adds a modifier. One of the same name is replaced or, if `stack`, has its amount added to the new one's. */
  addModifier(being: Being, modifier: Modifier, stack: boolean): void {
    this.state.requireOwn(being);
    const { name, attribute, operation, amount } = modifier;
    if (!OPERATIONS.includes(operation)) throw unknownName(operation, "operation", OPERATIONS);
    for (const system of this.state.systems) system.modifierChanging?.(being, name, attribute);
    const old = being.modifiers.find((each) => each.name === name && each.attribute === attribute);
    being.modifiers = [
      ...being.modifiers.filter((each) => each !== old),
      { name, attribute, operation, amount: (stack && old ? old.amount : 0) + amount },
    ];
    this.update(being);
  }

  removeModifier(being: Being, name: string, attribute: string): void {
    this.state.requireOwn(being);
    for (const system of this.state.systems) system.modifierChanging?.(being, name, attribute);
    being.modifiers = being.modifiers.filter((each) => each.name !== name || each.attribute !== attribute);
    this.update(being);
  }

  /** Puts an item in one of the `SLOTS`, or empties it. */
  equip(being: Being, slot: number, gear: Gear | undefined): void {
    this.state.requireOwn(being);
    if (SLOTS[slot] === undefined) throw new RangeError(`A slot is an index of SLOTS, which ${slot} is not.`);
    being.equipment = being.equipment.map((old, i) => (i === slot ? gear : old));
    this.update(being);
  }

  /** The variables that the creature's file says are saved, under their keys. */
  save(being: Being): Map<string, Value> {
    this.state.requireOwn(being);
    const run = this.state.ownFrameOf(being);
    return new Map(
      being.compiled.saved
        .filter(({ when }) => when(run))
        .map(({ row, slot }) => [row.name, stored(being.agent.read(slot) as Value, row.as)]),
    );
  }

  /** Reads what `save` wrote. A variable whose key is absent stays as it is. If a value is of the wrong type, it throws and nothing has changed. */
  load(being: Being, saved: ReadonlyMap<string, Value>): void {
    this.state.requireOwn(being);
    const { agent, compiled } = being;
    const checked = compiled.saved.flatMap(({ row, slot }) => {
      const key = [row.name, ...row.alsoRead].find((each) => saved.has(each)) ?? row.name;
      const value = saved.get(key);
      return value === undefined ? [] : [{ slot, value: agent.layout.values.require(value, slot.type, key) }];
    });
    for (const { slot, value } of checked) agent.write(slot, value);
    this.refresh(being);
  }

  /** @internal */
  runPhase(phase: TickPhase): void {
    if (phase !== "cleanUp") return;
    for (const being of this.state.beings.inOrder().filter((each) => this.isStale(each))) this.refresh(being);
  }

  /** @internal */
  writeSection(): Json {
    const { beings, content } = this.state;
    return writeStats(beings.inOrder(), content.bundle.rows.fingerprint);
  }

  /** @internal */
  readSection(section: Saved, beings: LoadedBeings): undefined {
    readStats(section, beings, this.state.content.bundle.rows.fingerprint);
  }

  /** Computes these creatures' values again, after their files have changed. Each keeps its share of health. @internal */
  followEdit(edited: ReadonlyMap<Being, FormerStats>): void {
    for (const being of edited.keys()) being.values = being.compiled.stats.blank();
    edited.forEach(({ variables, maxHealth: before }, being) => {
      const health = being.ownHealth;
      this.start(being, variables);
      const after = being.attribute("maxHealth");
      being.ownHealth = before === after || before <= 0 ? health : (health / before) * after;
    });
  }

  /** Computes the first values of its variables, but for those that it `has`, and its attributes. @internal */
  start(being: Being, has: readonly string[]): void {
    const starts = being.compiled.starts.filter(({ name }) => !has.includes(name));
    this.compute(being);
    let fault: string | undefined;
    // They may depend on one another in any order, and each pass settles at least one more.
    for (let pass = 0; pass < starts.length; pass++) {
      for (const { slot, code } of starts) being.agent.write(slot, code(this.state.ownFrameOf(being)));
      fault = this.state.takeFault();
      this.compute(being);
    }
    this.state.reporter.fault(being, fault);
  }

  private isStale(being: Being): boolean {
    return being.compiled.stats.hasChanged(this.state.ownFrameOf(being), being.values);
  }

  /** Publishes its variables to other creatures, and recomputes its attributes if their inputs have changed. */
  refresh(being: Being): void {
    this.state.requireOwn(being);
    being.publish();
    if (this.isStale(being)) this.update(being);
  }

  /** @internal */
  update(being: Being): void {
    this.state.reporter.fault(being, this.compute(being));
  }

  /** Returns the fault of the last pass, if any. Earlier passes read values that have not settled. */
  private compute(being: Being): string | undefined {
    being.publish();
    const worn = being.equipment.flatMap((gear, slot) => {
      const item = gear && this.state.content.items.get(gear.item);
      return item?.slot === SLOTS[slot] ? item.modifiers : [];
    });
    const ofEffects = being.effects.flatMap(({ effect, stacks }) =>
      Array.from({ length: stacks }, () => this.state.content.effect(effect).modifiers).flat(),
    );
    for (let pass = 0; pass < MAX_PASSES; pass++) {
      this.state.takeFault();
      const before = being.values;
      being.values = being.compiled.stats.compute(
        this.state.ownFrameOf(being),
        [...worn, ...being.modifiers, ...ofEffects],
        before,
      );
      if (being.values === before) break;
    }
    being.ownHealth = Math.max(0, Math.min(being.ownHealth, being.attribute("maxHealth")));
    if (this.state.isSpent(being)) this.state.markPending(being);
    return this.state.takeFault();
  }
}

/** Rounds a number to fit its storage type. */
function stored(value: Value, storage: string): Value {
  if (Array.isArray(value)) return value.map((item) => stored(item, storage));
  if (typeof value !== "number") return value;
  const finite = limit(value, -Number.MAX_VALUE, Number.MAX_VALUE);
  const most = 2 ** (BITS[storage] - 1);
  return storage in BITS ? limit(Math.floor(finite + 0.5), -most, most - 1) : finite;
}
