import { IdTable } from "../../id-table.js";
import type { Json } from "../../save/exact-json.js";
import { writeNumber } from "../../save/exact-json.js";
import type { Saved } from "../../save/saved.js";
import { micros, NONE } from "../../value.js";
import type { Being } from "../being.js";
import type { LifeState } from "../life-state.js";
import type { LifeSystem, TickPhase } from "../life-system.js";
import type { LoadedBeings } from "../loaded-beings.js";
import type { Damage } from "./damage.js";

const SECOND = micros(1);

/** The fire on a creature. Times are microseconds. */
interface Burning {
  readonly id: number;
  readonly until: number;
  /** When it next does its damage. */
  readonly next: number;
  readonly damage: number;
  /** The id of whoever lit it, or none. */
  readonly by: number;
}

/** Who burns, and the damage that it does each second. */
export class Fire implements LifeSystem {
  readonly section = "fire";
  private readonly fires = new IdTable<Burning>();

  constructor(
    private readonly state: LifeState,
    private readonly damage: Damage,
  ) {
    state.isBurning = (being) => being.isAlive && this.fires.has(being.id);
  }

  ignite(being: Being, attacker: Being | undefined, seconds: number, damage: number): void {
    this.state.requireWritable();
    if (!being.isAlive || !(seconds > 0)) return;
    const { id } = being;
    const { now } = this.state;
    const by = attacker && attacker !== being ? attacker.id : NONE;
    const until = now + micros(seconds);
    const old = this.fires.get(id);
    if (old) {
      const takesCredit = by !== NONE || until > old.until;
      this.keep({ id, until: Math.max(until, old.until), next: old.next, damage, by: takesCredit ? by : old.by });
    } else {
      this.keep({ id, until, next: now + SECOND, damage, by });
    }
    this.damage.noteAttack(being, by);
  }

  /** One that catches fire meanwhile waits for the next tick. */
  runPhase(phase: TickPhase): void {
    if (phase === "effects") for (const { id } of this.fires.inOrder().slice()) this.burn(id);
  }

  died({ id }: Being): void {
    this.fires.delete(id);
  }

  removed({ id }: Being): void {
    this.fires.delete(id);
  }

  reset(): void {
    this.fires.clear();
  }

  writeSection(): Json {
    return this.fires.inOrder().map((fire) => ({ ...fire, damage: writeNumber(fire.damage) }));
  }

  readSection(section: Saved, beings: LoadedBeings): () => void {
    const loaded: Burning[] = [];
    beings.forSome(section, (saved, { id }) => {
      const [until, next] = [saved.at("until").whole(), saved.at("next").whole()];
      loaded.push({ id, until, next, damage: saved.at("damage").number(), by: saved.at("by").entity() });
    });
    return () => {
      for (const fire of loaded) this.keep(fire);
    };
  }

  private burn(id: number): void {
    const { now, surroundings } = this.state;
    const fire = this.fires.get(id);
    const being = this.state.find(id);
    if (!fire || !being) return;
    const wet = !being.isAloft && surroundings.terrain.waterDepth(id, being.at) > 0;
    const due = !wet && now >= fire.next && fire.next <= fire.until;
    if (wet || now >= fire.until) this.fires.delete(id);
    else if (due) this.keep({ ...fire, next: fire.next + SECOND });
    if (!due) return;
    this.damage.noteAttack(being, fire.by);
    this.damage.hurt(being, undefined, fire.damage, "fire");
  }

  private keep(fire: Burning): void {
    this.fires.set(fire.id, fire);
  }
}
