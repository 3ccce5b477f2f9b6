import { Agent } from "../agent.js";
import { named } from "../names.js";
import { pick, randomIdOf } from "../random-hash.js";
import type { Code } from "../run.js";
import { distance, type Point, type Value } from "../value.js";
import type { Births } from "./births.js";
import type { LifeState } from "./life-state.js";
import type { Area } from "./space.js";
import type { SpawnRule, Wave } from "./spawn-rule.js";

/** How many places are tried for a group, and then for each of its members. */
const TRIES = 16;
const USUAL_WIDTH = 0.6;

/** A spawn rule to run. `area` replaces the rule's own area or points, and `cap` replaces its cap. */
export interface Spawner {
  readonly rule: string;
  readonly area?: Area;
  readonly cap?: number;
}

/** Runs spawn rules. */
export class Spawners {
  private active: readonly ActiveSpawner[] = [];
  /** @internal */
  readonly rules = new Map<string, SpawnRule>();

  /** @internal */
  constructor(
    private readonly state: LifeState,
    private readonly births: Births,
  ) {}

  /** Runs these rules, in place of any others. Their times count from time 0. */
  use(spawners: readonly Spawner[]): void {
    this.active = spawners.map(
      (spawner, i) =>
        new ActiveSpawner(this.state, this.births, i, spawner, named(this.rules, spawner.rule, "spawn rule")),
    );
  }

  /** Spawns what is due after the time `before`. @internal */
  advance(before: number): void {
    for (const [i, spawner] of this.active.entries()) spawner.advance(before, this.state.beings.aliveFrom(i));
  }
}

/** One running spawn rule, with its progress. */
class ActiveSpawner {
  private readonly agent: Agent;
  private readonly area: Area | undefined;
  /** How many each wave has spawned. */
  private readonly waveCounts: number[] = [];
  private draws = 0;
  /** The round in which the rule's condition rolls its random numbers. All the places of one attempt share it. */
  private round = 0;
  private room = 0;
  /** The latest fault of its expressions, which is reported once a tick. */
  private fault: string | undefined;

  constructor(
    private readonly state: LifeState,
    private readonly births: Births,
    private readonly index: number,
    private readonly spawner: Spawner,
    private readonly rule: SpawnRule,
  ) {
    // Its random numbers come from an agent id that no creature will ever have.
    this.agent = new Agent(0x7fffffff - index, undefined, rule.program);
    this.area = spawner.area ?? rule.area;
  }

  advance(before: number, alive: number): void {
    const { state, rule } = this;
    const wave = rule.waveAt(state.now);
    this.draws = 0;
    this.fault = undefined;
    this.room = (this.spawner.cap ?? rule.row.cap) - alive;
    this.agent.set("~/wave", wave);
    if (wave > rule.waveAt(before)) state.reporter.add({ kind: "wave", being: undefined, rule: rule.row.name, wave });
    const centre = rule.hasGroup(before, state.now) && this.room > 0 ? this.place() : undefined;
    for (
      let left = centre ? this.evaluate(rule.groupSize, this.draws++) : 0;
      centre && left > 0 && this.room > 0;
      left--
    )
      this.spawn("", centre);
    for (const [i, each] of rule.waves.entries())
      this.waveCounts[i] = this.spawnWave(each, this.waveCounts[i] ?? rule.dueBy(each, before));
    state.reporter.fault(undefined, this.fault);
  }

  /** A wave that lacks room or a place spawns the rest later, but never owes more than one round's count. */
  private spawnWave(wave: Wave, already: number): number {
    const due = this.rule.dueBy(wave, this.state.now);
    let done = Math.max(Math.min(already, due), due - wave.count);
    for (; done < due && this.room > 0; done++) {
      const centre = this.place();
      if (!centre || !this.spawn(wave.creature, centre)) break;
    }
    return done;
  }

  private spawn(wanted: string, centre: Point): boolean {
    const { state } = this;
    const { name, creatures, spread } = this.rule.row;
    const creature = wanted || pick(creatures, ({ weight }) => weight, this.roll())?.creature;
    if (!creature) return false;
    const width = named(state.creatures, creature, "creature").row.usualWidth;
    const at =
      attempt(
        () => ({ x: centre.x + (this.roll() * 2 - 1) * spread, y: centre.y + (this.roll() * 2 - 1) * spread }),
        (spot) =>
          distance(centre, spot) <= spread && (!this.area || contains(this.area, spot)) && this.isFit(spot, width),
      ) ?? (this.isFit(centre, width) ? centre : undefined);
    if (!at) return false;
    const born = this.births.spawn(creature, at, { rule: name, spawner: this.index }) !== undefined;
    this.room = born ? this.room - 1 : 0;
    return born;
  }

  /** Starts an attempt, and looks for its place. */
  private place(): Point | undefined {
    this.round = this.draws++;
    const { points } = this.rule.row;
    const [left, top, right, bottom] = this.area ?? this.state.space.bounds();
    return attempt(
      () =>
        this.area || points.length === 0
          ? { x: left + this.roll() * (right - left), y: top + this.roll() * (bottom - top) }
          : points[Math.floor(this.roll() * points.length)],
      (spot) => this.isFit(spot, USUAL_WIDTH),
    );
  }

  private isFit(spot: Point, width: number): boolean {
    const { space } = this.state;
    const least = this.rule.row.minPlayerDistance;
    const [most] = this.rule.row.maxPlayerDistance;
    this.agent.set("~/spot", spot);
    return (
      space.canStand(spot, width) &&
      this.evaluate(this.rule.when, this.round) &&
      (least === 0 ||
        !space.nearest(spot, least, "player", (being) => being.isAlive && distance(being.position, spot) < least)) &&
      (most === undefined || space.nearest(spot, most, "player", (being) => being.isAlive) !== undefined)
    );
  }

  private evaluate<T extends Value>(code: Code<T>, round: number): T {
    this.state.takeFault();
    const value = code(this.state.frameOf(this.agent, round));
    this.fault = this.state.takeFault() ?? this.fault;
    return value;
  }

  private roll(): number {
    return this.state.roll(this.agent.id, randomIdOf(this.rule.row.name), this.draws++);
  }
}

function attempt(make: () => Point, fits: (spot: Point) => boolean): Point | undefined {
  for (let i = 0; i < TRIES; i++) {
    const spot = make();
    if (fits(spot)) return spot;
  }
  return undefined;
}

const contains = ([left, top, right, bottom]: Area, { x, y }: Point): boolean =>
  x >= left && x <= right && y >= top && y <= bottom;
