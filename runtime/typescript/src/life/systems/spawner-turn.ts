import { Agent } from "../../agent.js";
import { pick, randomIdOf } from "../../random-hash.js";
import type { Code } from "../../run.js";
import type { Point3, Value } from "../../value.js";
import { distance, groundDistance, isSomewhere, NONE, pointAt, pointOf } from "../../value.js";
import type { Area } from "../../world/game-world.js";
import type { Being } from "../being.js";
import type { SpawnRule, Wave } from "../config/spawn-rule.js";
import type { LifeState } from "../life-state.js";
import type { Births } from "./births.js";

/** How many places are tried for a group, and then for each of its members. */
const TRIES = 16;
const USUAL_WIDTH = 0.6;

/** A spawn rule to run. `area` replaces the rule's own area or points, and `cap` replaces its cap. */
export interface Spawner {
  readonly rule: string;
  readonly area?: Area;
  readonly cap?: number;
}

/** One spawner's part of one tick. @internal */
export class SpawnerTurn {
  private readonly agent: Agent;
  private readonly area: Area | undefined;
  private draws = 0;
  /** The round in which the rule's condition rolls its random numbers. All the places of one attempt share it. */
  private round = 0;
  /** How many more its cap allows. */
  private room = 0;
  /** The latest fault of its expressions, which is reported once for the turn. */
  private fault: string | undefined;

  constructor(
    private readonly state: LifeState,
    private readonly births: Births,
    private readonly index: number,
    private readonly spawner: Spawner,
    private readonly rule: SpawnRule,
  ) {
    // Its random numbers come from an agent id that the preview never reaches.
    this.agent = new Agent(0x7fffffff - index, undefined, rule.program);
    this.area = spawner.area ?? rule.area;
  }

  /** Spawns what has fallen due, and notes in `waveCounts` how many each wave has now brought. `taken` counts against its cap. */
  take(
    taken: number,
    respawnsDue: number,
    earlier: ReadonlyMap<string, number>,
    waveCounts: Map<string, number>,
  ): void {
    const { state, rule } = this;
    const before = state.previousTime;
    const wave = rule.waveAt(state.now);
    this.room = (this.spawner.cap ?? rule.row.cap) - taken;
    this.agent.set("~/wave", wave);
    if (wave > rule.waveAt(before)) state.reporter.add({ kind: "wave", being: undefined, rule: rule.row.name, wave });
    const groups = Math.max(rule.hasGroup(before, state.now) ? 1 : 0, rule.waves.length === 0 ? respawnsDue : 0);
    for (let i = 0; i < groups && this.room > 0; i++) this.spawnGroup();
    for (const each of rule.waves) {
      let key = `${this.index} ${rule.row.name} ${each.at} ${each.count} ${each.over} ${each.creature}`;
      while (waveCounts.has(key)) key += "'";
      // A wave that an edit has added does not catch up on the time before the edit.
      waveCounts.set(key, this.spawnWave(each, earlier.get(key) ?? rule.dueBy(each, before)));
    }
    state.reporter.fault(undefined, this.fault);
  }

  private spawnGroup(): void {
    const centre = this.place();
    if (!centre) return;
    const size = Math.trunc(this.evaluate(this.rule.groupSize, this.draws++));
    for (let i = 0; i < size && this.room > 0; i++) this.spawn("", centre);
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

  private spawn(wanted: string, centre: Point3): boolean {
    const { area } = this;
    const { name, creatures, spread } = this.rule.row;
    const creature = wanted || pick(creatures, ({ weight }) => weight, this.roll())?.creature;
    if (!creature) return false;
    const width = this.state.content.creature(creature).row.usualWidth;
    const beside = (middle: number) => middle + (this.roll() * 2 - 1) * spread;
    const at =
      attempt(
        () => this.ground(pointAt(beside(centre.x), beside(centre.y), centre.z)),
        (spot) => groundDistance(centre, spot) <= spread && (!area || contains(area, spot)) && this.isFit(spot, width),
      ) ?? (this.isFit(centre, width) ? centre : undefined);
    if (!at) return false;
    const born = this.births.spawn(creature, at, { rule: name, spawner: this.index }) !== undefined;
    this.room = born ? this.room - 1 : 0;
    return born;
  }

  /** Starts an attempt, and looks for its place. */
  private place(): Point3 | undefined {
    this.round = this.draws++;
    const { points } = this.rule.row;
    const [left, top, right, bottom] = this.area ?? this.state.surroundings.terrain.bounds();
    return attempt(
      () =>
        this.area || points.length === 0
          ? this.ground(pointAt(left + this.roll() * (right - left), top + this.roll() * (bottom - top)))
          : pointOf(points[Math.floor(this.roll() * points.length)]),
      (spot) => this.isFit(spot, USUAL_WIDTH),
    );
  }

  private ground(near: Point3): Point3 {
    return this.state.surroundings.terrain.ground(NONE, near);
  }

  private isFit(spot: Point3, width: number): boolean {
    const least = this.rule.row.minPlayerDistance;
    const [most] = this.rule.row.maxPlayerDistance;
    this.agent.set("~/spot", spot);
    return (
      isSomewhere(spot) &&
      this.state.surroundings.terrain.canStand(NONE, spot, width) &&
      this.evaluate(this.rule.when, this.round) &&
      (least === 0 || !this.hasPlayer(spot, least, (player) => distance(player.at, spot) < least)) &&
      (most === undefined || this.hasPlayer(spot, most, () => true))
    );
  }

  private hasPlayer(spot: Point3, range: number, counts: (player: Being) => boolean): boolean {
    const { state } = this;
    const accepts = (id: number) => {
      const player = state.find(id);
      return player?.isAlive === true && counts(player);
    };
    return state.surroundings.nearest(NONE, spot, range, "player", accepts) !== NONE;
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

function attempt(make: () => Point3, fits: (spot: Point3) => boolean): Point3 | undefined {
  for (let i = 0; i < TRIES; i++) {
    const spot = make();
    if (fits(spot)) return spot;
  }
  return undefined;
}

const contains = ([left, top, right, bottom]: Area, { x, y }: Point3): boolean =>
  x >= left && x <= right && y >= top && y <= bottom;
