import type { Run } from "../run.js";
import { limit, type Value } from "../value.js";
import { type Being, type Gear, SLOTS } from "./being.js";
import type { LifeState } from "./life-state.js";
import type { Modifier } from "./modifier.js";

/** How often values that depend on one another are recomputed, if they keep changing. */
const MAX_PASSES = 4;
const BITS: Readonly<Record<string, number>> = { byte: 8, short: 16, int: 32, long: 64 };

/** Changes, saves and loads creatures' variables, modifiers and equipment. Attributes are recomputed at once. */
export class Condition {
  /** @internal */
  constructor(private readonly state: LifeState) {}

  set(being: Being, variable: string, value: Value): void {
    being.agent.writeChecked(being.compiled.variable(variable), value, variable);
    this.refresh(being);
  }

  /** Adds a modifier. One of the same name is replaced or, if `stack`, has its amount added to the new one's. */
  addModifier(being: Being, modifier: Modifier, stack: boolean): void {
    const old = being.modifiers.find(
      ({ name, attribute }) => name === modifier.name && attribute === modifier.attribute,
    );
    being.modifiers = [
      ...being.modifiers.filter((each) => each !== old),
      { ...modifier, amount: (stack && old ? old.amount : 0) + modifier.amount },
    ];
    this.update(being);
  }

  removeModifier(being: Being, name: string, attribute: string): void {
    being.modifiers = being.modifiers.filter((each) => each.name !== name || each.attribute !== attribute);
    this.update(being);
  }

  /** Puts an item in one of the `SLOTS`, or empties it. */
  equip(being: Being, slot: number, gear: Gear | undefined): void {
    being.equipment = being.equipment.map((old, i) => (i === slot ? gear : old));
    this.update(being);
  }

  /** The variables that the creature's file says are saved, under their keys. */
  save(being: Being): Map<string, Value> {
    const run = this.frameOf(being);
    return new Map(
      being.compiled.saved
        .filter(({ when }) => when(run))
        .map(({ row, slot }) => [row.name, stored(being.agent.read(slot), row.as)]),
    );
  }

  /** Reads what `save` wrote. A variable whose key is absent stays as it is. */
  load(being: Being, saved: ReadonlyMap<string, Value>): void {
    for (const { row, slot } of being.compiled.saved) {
      const key = [row.name, ...row.alsoRead].find((each) => saved.has(each)) ?? row.name;
      const value = saved.get(key);
      if (value !== undefined) being.agent.writeChecked(slot, value, key);
    }
    this.refresh(being);
  }

  /** Computes the first values of its variables and attributes. @internal */
  start(being: Being): void {
    const { starts } = being.compiled;
    this.compute(being);
    let fault: string | undefined;
    // They may depend on one another in any order, and each pass settles at least one more.
    for (let pass = 0; pass < starts.length; pass++) {
      for (const { slot, code } of starts) being.agent.write(slot, code(this.frameOf(being)));
      fault = this.state.takeFault();
      this.compute(being);
    }
    this.state.reporter.fault(being, fault);
  }

  /** @internal */
  isStale(being: Being): boolean {
    return being.compiled.stats.hasChanged(this.frameOf(being), being.values);
  }

  /** Publishes its variables to other creatures, and recomputes its attributes if their inputs have changed. */
  refresh(being: Being): void {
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
      const item = gear && this.state.items.get(gear.item);
      return item?.slot === SLOTS[slot] ? item.modifiers : [];
    });
    for (let pass = 0; pass < MAX_PASSES; pass++) {
      this.state.takeFault();
      const before = being.values;
      being.values = being.compiled.stats.compute(this.frameOf(being), [...worn, ...being.modifiers], before);
      if (being.values === before) break;
    }
    being.health = Math.max(0, Math.min(being.health, being.attribute("maxHealth")));
    return this.state.takeFault();
  }

  /** Random values in attributes are fixed at spawn, so they use the random numbers of that tick. */
  private frameOf(being: Being): Run {
    return this.state.frameOf(being.agent, 0, being.origin.tick);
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
