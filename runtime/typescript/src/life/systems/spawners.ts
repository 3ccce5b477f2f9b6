import { named } from "../../names.js";
import type { Json } from "../../save/exact-json.js";
import { sortedObject, writeNumber } from "../../save/exact-json.js";
import type { Saved } from "../../save/saved.js";
import type { Being } from "../being.js";
import type { LifeState } from "../life-state.js";
import type { TickPhase } from "../life-system.js";
import type { Births } from "./births.js";
import { savedCount } from "./births.js";
import type { Spawner } from "./spawner-turn.js";
import { SpawnerTurn } from "./spawner-turn.js";

/** Runs spawn rules. */
export class Spawners {
  /** @internal */
  readonly section = "spawners";
  private active: readonly Spawner[] = [];
  /** How many each wave has brought, by spawner, rule and what the wave is, so that an edit of the list mixes none up. */
  private waveCounts = new Map<string, number>();
  /** How many of each spawner's creatures are alive. */
  private readonly alive = new Map<number, number>();

  /** @internal */
  constructor(
    private readonly state: LifeState,
    private readonly births: Births,
  ) {}

  /** Runs these rules, in place of any others. Their times count from time 0. */
  use(spawners: readonly Spawner[]): void {
    for (const { rule, area } of spawners) {
      named(this.state.content.rules, rule, "spawn rule");
      this.births.checkCanCreate(rule);
      if (area && area.length !== 4) throw new TypeError("An area must be [left, top, right, bottom].");
    }
    this.active = spawners.map(({ rule, area, cap }) => ({ rule, area: area?.slice(), cap }));
  }

  /** @internal */
  runPhase(phase: TickPhase): void {
    if (phase !== "spawns") return;
    const earlier = this.waveCounts;
    this.waveCounts = new Map();
    for (const [index, spawner] of this.active.entries()) {
      const rule = this.state.content.rules.get(spawner.rule);
      const alive = this.alive.get(index) ?? 0;
      if (rule) new SpawnerTurn(this.state, this.births, index, spawner, rule).take(alive, earlier, this.waveCounts);
    }
  }

  /** @internal */
  entered(being: Being): void {
    if (being.isAlive) this.count(being, 1);
  }

  /** @internal */
  died(being: Being): void {
    this.count(being, -1);
  }

  /** @internal */
  removed(being: Being, wasAlive: boolean): void {
    if (wasAlive) this.count(being, -1);
  }

  /** Which rules are active is the game's to say, so a restart leaves that as it is. @internal */
  reset(): void {
    this.alive.clear();
    this.waveCounts.clear();
  }

  /** @internal */
  writeSection(): Json {
    const active = this.active.map(({ rule, area, cap }) => ({
      rule,
      area: area?.map(writeNumber),
      cap: cap === undefined ? undefined : savedCount(cap),
    }));
    return { active, waves: sortedObject(this.waveCounts) };
  }

  /** @internal */
  readSection(section: Saved): () => void {
    const active = section.at("active").items().map(readSpawner);
    const waves = new Map(
      section
        .at("waves")
        .members()
        .map((count) => [count.key, count.whole()]),
    );
    return () => {
      this.active = active;
      this.waveCounts = waves;
    };
  }

  private count({ origin }: Being, change: number): void {
    this.alive.set(origin.spawner, (this.alive.get(origin.spawner) ?? 0) + change);
  }
}

function readSpawner(saved: Saved): Spawner {
  const rule = saved.at("rule").text();
  const area = saved.at("area").optional((sides) => sides.numbers());
  if (area && area.length !== 4) throw saved.at("area").damaged();
  return { rule, area, cap: saved.at("cap").optional((cap) => cap.integer()) };
}
