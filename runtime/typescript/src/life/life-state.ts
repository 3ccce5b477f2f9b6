import type { Agent } from "../agent.js";
import { UNKNOWN } from "../clock.js";
import { IdTable } from "../id-table.js";
import { fold } from "../ids.js";
import { bits, fraction } from "../random-hash.js";
import type { Host } from "../run.js";
import { describeFault, Run } from "../run.js";
import { ENTITY, POINT } from "../type.js";
import type { AnyValue, Point3 } from "../value.js";
import { micros, NONE } from "../value.js";
import type { GameWorld, Positions } from "../world/game-world.js";
import { checkedWorld } from "../world/game-world.js";
import type { Surroundings } from "../world/world.js";
import type { Being, Home } from "./being.js";
import type { Content } from "./config/content.js";
import { EventReporter } from "./event-reporter.js";
import type { LifeEvent } from "./life-event.js";
import type { LifeSystem } from "./life-system.js";
import type { Space } from "./space.js";

/** What the systems of a `Life` share: the creatures, the clock, the world and the events. It knows the systems only as a list. */
export class LifeState implements Home {
  readonly beings = new IdTable<Being>();
  readonly reporter: EventReporter;
  /** The run in which trees tick. It has the clock and the seed. */
  readonly run: Run;
  /** Of these two, one is undefined. With a space, the positions are kept here. */
  readonly space: Space | undefined;
  readonly game: GameWorld | undefined;
  readonly positions: Positions | undefined;

  // `Life` sets these once the systems exist, since each needs them.
  systems: readonly LifeSystem[] = [];
  surroundings!: Surroundings;
  content!: Content;
  isBurning!: (being: Being) => boolean;
  eventPosted!: (being: Being, event: string, value: AnyValue | null) => void;

  anyHeight = false;
  isTicking = false;
  /** Whether brains are running, whose orders must wait. */
  areBrainsRunning = false;
  /** The time of the tick before the one under way; -1 in the first. */
  previousTime = -1;
  /** Those for whom this tick has more to do than ticking their brains and moving. Other creatures are skipped. */
  private readonly pendingBeings: Being[] = [];
  /** The same in id order, unless one has been added since. */
  private pendingInOrder: readonly Being[] | undefined = undefined;
  /** A second run, for expressions outside any tree, which may be evaluated while a tree is ticking. */
  private readonly reader: Run;

  constructor(world: Space | GameWorld, seed: number, listener: (event: LifeEvent) => void) {
    const reporter = new EventReporter(() => this.tickNumber, listener);
    const host: Host = {
      agent: (id) => (this.find(id)?.isAlive ? this.find(id)?.agent : undefined),
      entity: (id) => this.find(id),
      fault: (agent, node, error) =>
        reporter.hold({ kind: "fault", being: this.find(agent.id), node, message: describeFault(agent, node, error) }),
      log: ({ id }, node, message) => reporter.hold({ kind: "log", being: this.find(id), node, message }),
      stateEntered: ({ id }, node, state) => reporter.hold({ kind: "state", being: this.find(id), node, state }),
      eventSent: ({ id }, node, eventName, target, value) =>
        reporter.hold({ kind: "send", being: this.find(id), node, eventName, target, value }),
      eventPosted: ({ owner }, event, value) => this.eventPosted(owner as Being, event, value),
    };
    this.reporter = reporter;
    this.run = new Run(seed, host);
    this.reader = new Run(seed, host);
    if (isSpace(world)) {
      this.space = world;
    } else {
      const game = checkedWorld(world);
      this.game = { ...game, senses: game.senses ?? { near: () => this.beings.keys() } };
      this.positions = game.positions;
    }
  }

  get tickNumber(): number {
    return this.run.tick;
  }

  /** In microseconds. */
  get now(): number {
    return this.run.now;
  }

  /** The microseconds since the tick before. The first counts as one tick at the project's rate. */
  get tickLength(): number {
    return this.run.dt === UNKNOWN ? micros(1 / this.content.bundle.rows.tickRate) : this.run.dt;
  }

  find(id: number): Being | undefined {
    return this.beings.get(id);
  }

  /** The living creatures within range of a place, in id order. `asker` may be none. */
  livingWithin(asker: number, centre: Point3, range: number): Being[] {
    return this.surroundings
      .within(this.beings.has(asker) ? asker : NONE, centre, range, "")
      .map((id) => this.find(id) as Being)
      .filter((being) => being.isAlive);
  }

  /** Sends a creature a built-in event, with an id or a place. A game may have declared it anew, with a value of another type. */
  post(being: Being, event: string, value: number | Point3): void {
    const type = typeof value === "number" ? ENTITY : POINT;
    being.agent.post(event, this.content.bundle.events.get(event) === type ? value : null);
  }

  /** Throws unless each creature that a game has passed is of this Life. */
  requireOwn(being: Being, other?: Being): void {
    if (being?.home !== this) throw new TypeError(`Creature ${being?.id} is not of this Life.`);
    if (other) this.requireOwn(other);
  }

  /** Throws while brains tick, because a leaf that spawned or killed at once could halt its own tree. */
  requireWritable(): void {
    if (this.areBrainsRunning && this.isTicking)
      throw new Error("Trees are ticking, so the world is read-only. Make this change inside life.order.");
  }

  /** See `Life.order`. */
  order(by: Being, change: () => void): void {
    if (this.areBrainsRunning) by.orders.push(change);
    else change();
  }

  /** Whether it is dead, has no health, as its modifiers or the game may leave it, or has reached its life span. */
  isSpent(being: Being): boolean {
    return !being.isAlive || being.health <= 0 || this.isOld(being);
  }

  isOld({ compiled: { death }, origin }: Being): boolean {
    return death.enable && death.lifeSpan >= 0 && this.now - origin.time >= micros(death.lifeSpan);
  }

  admit(being: Being): void {
    this.beings.set(being.id, being);
    for (const system of this.systems) system.entered?.(being);
  }

  enterSpace(being: Being): void {
    if (this.space === undefined) return;
    this.space.enter(being);
    being.notePosition();
    if (being.at.z !== 0) this.anyHeight = true;
  }

  /** Has the rest of this tick attend to a creature. */
  markPending(being: Being): void {
    if (!this.isTicking || being.isPending) return;
    being.isPending = true;
    this.pendingBeings.push(being);
    this.pendingInOrder = undefined;
  }

  /** In id order. Whoever is added meanwhile waits for the next pass, so that no pass can feed itself. */
  pending(): readonly Being[] {
    this.pendingInOrder ??= this.pendingBeings.slice().sort(byId);
    return this.pendingInOrder;
  }

  endTick(): void {
    this.isTicking = false;
    for (const being of this.pendingBeings) being.isPending = false;
    this.pendingBeings.length = 0;
    this.pendingInOrder = undefined;
  }

  /** A run in which to evaluate an agent's expressions. It is valid until the next call. */
  frameOf(agent: Agent, round = 0, tick = this.tickNumber): Run {
    const { reader, run } = this;
    reader.seed = run.seed;
    reader.setClock(run);
    reader.tick = tick;
    return reader.load(agent, round);
  }

  /** As `frameOf`, for a creature's attributes and senses. Their random values are fixed at spawn, so they use that tick's numbers. */
  ownFrameOf(being: Being): Run {
    return this.frameOf(being.agent, 0, being.origin.tick);
  }

  /** Returns and clears the latest fault in a run from `frameOf`. */
  takeFault(): string | undefined {
    const { fault } = this.reader;
    this.reader.fault = undefined;
    return fault;
  }

  roll(agent: number, randomId: number, draw: number): number {
    return fraction(bits(this.run.seed, fold(agent), randomId, this.tickNumber, draw));
  }

  /** Delivers the events that trees sent each other, and passes on to the game what they reported. */
  flush(): void {
    this.run.deliver();
    this.reporter.release();
  }
}

const byId = (a: Being, b: Being): number => a.id - b.id;

/** A space of a game's own may well have a field named `positions`. */
const isSpace = (world: Space | GameWorld): world is Space => typeof (world as Space)?.moveToward === "function";
