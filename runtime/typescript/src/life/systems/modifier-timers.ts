import type { Json } from "../../save/exact-json.js";
import { unlessEmpty } from "../../save/exact-json.js";
import type { Saved } from "../../save/saved.js";
import { micros } from "../../value.js";
import type { Being } from "../being.js";
import type { LifeState } from "../life-state.js";
import type { LifeSystem, TickPhase } from "../life-system.js";
import type { Modifier } from "../modifier.js";
import type { Condition } from "./condition.js";

/** When a creature's modifier ends, in microseconds. */
interface ModifierTimer {
  readonly id: number;
  readonly name: string;
  readonly attribute: string;
  readonly until: number;
}

const keyOf = (id: number, name: string, attribute: string): string => JSON.stringify([id, name, attribute]);

/** Removes the modifiers that were added for a while, when their time is up. */
export class ModifierTimers implements LifeSystem {
  readonly section = "modifierTimers";
  /** In the order in which they were last added. */
  private readonly timers = new Map<string, ModifierTimer>();

  constructor(
    private readonly state: LifeState,
    private readonly condition: Condition,
  ) {}

  /** Has a modifier that has just been added end after so many seconds. */
  start({ id }: Being, { name, attribute }: Modifier, seconds: number): void {
    this.keep({ id, name, attribute, until: this.state.now + micros(seconds) });
  }

  runPhase(phase: TickPhase): void {
    if (phase !== "effects") return;
    for (const { id, name, attribute, until } of Array.from(this.timers.values())) {
      if (until > this.state.now) continue;
      this.timers.delete(keyOf(id, name, attribute));
      const being = this.state.find(id);
      if (being) this.condition.removeModifier(being, name, attribute);
    }
  }

  modifierChanging({ id }: Being, name: string, attribute: string): void {
    this.timers.delete(keyOf(id, name, attribute));
  }

  removed(being: Being): void {
    for (const { name, attribute } of being.modifiers) this.modifierChanging(being, name, attribute);
  }

  reset(): void {
    this.timers.clear();
  }

  writeSection(): Json {
    return unlessEmpty(Array.from(this.timers.values(), (timer) => ({ ...timer })));
  }

  readSection(section: Saved): () => void {
    const loaded = section.itemsIfPresent().map((saved) => ({
      id: saved.at("id").id(),
      name: saved.at("name").text(),
      attribute: saved.at("attribute").text(),
      until: saved.at("until").whole(),
    }));
    return () => {
      for (const timer of loaded) this.keep(timer);
    };
  }

  private keep(timer: ModifierTimer): void {
    this.timers.set(keyOf(timer.id, timer.name, timer.attribute), timer);
  }
}
