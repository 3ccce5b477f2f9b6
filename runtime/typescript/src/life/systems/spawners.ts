import { named } from "../../names.js";
import type { Json } from "../../save/exact-json.js";
import { sortedObject, unlessEmpty, writeNumber } from "../../save/exact-json.js";
import type { Saved } from "../../save/saved.js";
import type { Point3 } from "../../value.js";
import { micros } from "../../value.js";
import type { Being } from "../being.js";
import type { LifeState } from "../life-state.js";
import type { TickPhase } from "../life-system.js";
import type { Births } from "./births.js";
import { savedCount } from "./births.js";
import type { Spawner } from "./spawner-turn.js";
import { SpawnerTurn } from "./spawner-turn.js";

/** Whose cap a creature counts against: a spawner's or, if no spawner has the rule, the rule's. */
interface Cap {
  readonly spawner: number;
  readonly rule: string;
}

/** A dead creature's place under a cap, which stays taken until a time in microseconds. */
interface Respawn extends Cap {
  readonly until: number;
}

const keyOf = ({ spawner, rule }: Cap): string => `${spawner} ${rule}`;

/** Runs spawn rules. */
export class Spawners {
  /** @internal */
  readonly section = "spawners";
  private active: readonly Spawner[] = [];
  /** How many each wave has brought, by spawner, rule and what the wave is, so that an edit of the list mixes none up. */
  private waveCounts = new Map<string, number>();
  /** How many places under each cap are taken, by living creatures and by those that wait to respawn. */
  private readonly taken = new Map<string, number>();
  /** In the order of their deaths. */
  private respawns: Respawn[] = [];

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

  /** Whether there is room under a rule's cap, whether or not that rule is active. @internal */
  hasRoom(rule: string): boolean {
    return this.takenOf(this.capOf(rule)) < this.mostUnder(rule);
  }

  /** How many creatures a rule's cap allows. @internal */
  mostUnder(rule: string): number {
    return this.active[this.capOf(rule).spawner]?.cap ?? named(this.state.content.rules, rule, "spawn rule").row.cap;
  }

  /** Spawns a creature that counts against a rule's cap, if there is room. @internal */
  spawnUnder(rule: string, creature: string, at: Point3, prepare: (being: Being) => void): Being | undefined {
    const { spawner, rule: cappedBy } = this.capOf(rule);
    return this.hasRoom(rule) ? this.births.spawn(creature, at, { rule, spawner, cappedBy, prepare }) : undefined;
  }

  /** @internal */
  runPhase(phase: TickPhase): void {
    if (phase !== "spawns") return;
    if (this.active.length === 0 && this.respawns.length === 0 && this.waveCounts.size === 0) return;
    const { state, births } = this;
    const freed = this.respawns.filter(({ until }) => until <= state.now);
    this.respawns = this.respawns.filter(({ until }) => until > state.now);
    for (const cap of freed) this.count(cap, -1);
    const earlier = this.waveCounts;
    this.waveCounts = new Map();
    for (const [index, spawner] of this.active.entries()) {
      const rule = state.content.rules.get(spawner.rule);
      if (!rule) continue;
      const taken = this.takenOf({ spawner: index, rule: "" });
      const respawnsDue = freed.filter((cap) => cap.spawner === index).length;
      new SpawnerTurn(state, births, index, spawner, rule).take(taken, respawnsDue, earlier, this.waveCounts);
    }
  }

  /** @internal */
  entered(being: Being): void {
    if (being.isAlive) this.count(being.origin, 1);
  }

  /** @internal */
  died({ origin: { spawner, rule } }: Being): void {
    const { content, now } = this.state;
    const delay = micros(content.rules.get(this.active[spawner]?.rule ?? rule)?.row.respawnDelay ?? 0);
    if (delay > 0) this.respawns.push({ spawner, rule, until: now + delay });
    else this.count({ spawner, rule }, -1);
  }

  /** @internal */
  removed(being: Being, wasAlive: boolean): void {
    if (wasAlive) this.count(being.origin, -1);
  }

  /** Which rules are active is the game's to say, so a restart leaves that as it is. @internal */
  reset(): void {
    this.taken.clear();
    this.respawns = [];
    this.waveCounts.clear();
  }

  /** @internal */
  writeSection(): Json {
    const active = this.active.map(({ rule, area, cap }) => ({
      rule,
      area: area?.map(writeNumber),
      cap: cap === undefined ? undefined : savedCount(cap),
    }));
    return {
      active,
      waves: sortedObject(this.waveCounts),
      respawns: unlessEmpty(this.respawns.map((each) => ({ ...each }))),
    };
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
    const respawns = section.at("respawns").itemsIfPresent().map(readRespawn);
    return () => {
      this.active = active;
      this.respawns = respawns;
      for (const cap of respawns) this.count(cap, 1);
      this.waveCounts = waves;
    };
  }

  /** The first spawner that has the rule lends its cap. */
  private capOf(rule: string): Cap {
    const spawner = this.active.findIndex((each) => each.rule === rule);
    return { spawner, rule: spawner < 0 ? rule : "" };
  }

  private takenOf(cap: Cap): number {
    return this.taken.get(keyOf(cap)) ?? 0;
  }

  private count(cap: Cap, change: number): void {
    this.taken.set(keyOf(cap), this.takenOf(cap) + change);
  }
}

function readRespawn(saved: Saved): Respawn {
  return { spawner: saved.at("spawner").integer(-1), rule: saved.at("rule").text(), until: saved.at("until").whole() };
}

function readSpawner(saved: Saved): Spawner {
  const rule = saved.at("rule").text();
  const area = saved.at("area").optional((sides) => sides.numbers());
  if (area && area.length !== 4) throw saved.at("area").damaged();
  return { rule, area, cap: saved.at("cap").optional((cap) => cap.integer()) };
}
