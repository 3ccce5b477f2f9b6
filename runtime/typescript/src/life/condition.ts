import { type Modifier, named } from "../bundle.js";
import type { Run } from "../run.js";
import { checkedCopy, limit, type Value } from "../value.js";
import { type Being, type Gear, SLOTS } from "./being.js";
import type { Life } from "./life.js";

/** How often values that depend on one another are worked out again, if they keep changing. */
const MAX_PASSES = 4;
const BITS: Readonly<Record<string, number>> = { byte: 8, short: 16, int: 32, long: 64 };

/** Changes what creatures are like: their variables, modifiers and equipment. Their attributes follow at once. */
export class Condition {
  constructor(private readonly life: Life) {}

  set(being: Being, variable: string, value: Value): void {
    being.agent.keys[named(being.compiled.variables, variable, "variable")] = checkedCopy(value, variable);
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
    const { program, row } = being.compiled;
    const run = this.frameOf(being);
    return new Map(
      row.saved
        .filter(({ when }) => program.code(when)(run))
        .map(({ name, key, storage }) => [name, stored(being.agent.keys[key], storage)]),
    );
  }

  /** Reads what `save` wrote. A variable whose key is absent stays as it is. */
  load(being: Being, saved: ReadonlyMap<string, Value>): void {
    for (const { name, key, alsoRead } of being.compiled.row.saved) {
      being.agent.keys[key] =
        saved.get([name, ...alsoRead].find((each) => saved.has(each)) ?? name) ?? being.agent.keys[key];
    }
    this.refresh(being);
  }

  /** Works out the first values of its variables and attributes. */
  start(being: Being): void {
    const starts = being.compiled.row.variables.filter(({ start }) => start >= 0);
    this.compute(being);
    let fault: string | undefined;
    // They may depend on one another in any order, and each pass settles at least one more.
    for (let pass = 0; pass < starts.length; pass++) {
      for (const { key, start } of starts)
        being.agent.keys[key] = being.compiled.program.code(start)(this.frameOf(being));
      fault = this.life.takeFault();
      this.compute(being);
    }
    this.life.reporter.fault(being, fault);
  }

  isStale(being: Being): boolean {
    return being.compiled.hasChanged(this.frameOf(being), being.values);
  }

  /** Lets others see its variables, and follows any change in what its values depend on. */
  refresh(being: Being): void {
    being.publish();
    if (this.isStale(being)) this.update(being);
  }

  update(being: Being): void {
    this.life.reporter.fault(being, this.compute(being));
  }

  /** Returns the fault of the last pass, if any. Earlier passes read values that have not settled. */
  private compute(being: Being): string | undefined {
    being.publish();
    const worn = being.equipment.flatMap((gear, slot) => {
      const item = gear && this.life.items.get(gear.item);
      return item?.slot === SLOTS[slot] ? item.modifiers : [];
    });
    for (let pass = 0; pass < MAX_PASSES; pass++) {
      this.life.takeFault();
      const before = being.values;
      being.values = being.compiled.compute(this.frameOf(being), [...worn, ...being.modifiers], before);
      if (being.values === before) break;
    }
    being.health = Math.max(0, Math.min(being.health, being.attribute("maxHealth")));
    return this.life.takeFault();
  }

  /** A creature's own values always have the dice of its birth, so what was rolled then stays so. */
  private frameOf(being: Being): Run {
    return this.life.frameOf(being.agent, 0, being.origin.tick);
  }
}

/** A number is rounded to its storage. */
function stored(value: Value, storage: string): Value {
  if (Array.isArray(value)) return value.map((item) => stored(item, storage));
  if (typeof value !== "number") return value;
  const finite = limit(value, -Number.MAX_VALUE, Number.MAX_VALUE);
  const most = 2 ** (BITS[storage] - 1);
  return storage in BITS ? limit(Math.floor(finite + 0.5), -most, most - 1) : finite;
}
