import type { Slot } from "../bundle/program-data.js";
import { damaged } from "../bundle/shape.js";
import { fold } from "../ids.js";
import type { CompiledNode } from "../interpreter/compiled-node.js";
import type { Code, Run } from "../run.js";
import type { Site } from "../site.js";
import { decimal, pointAsText } from "../type.js";
import type { Point3, Value } from "../value.js";
import { distance, distanceBetween, NONE } from "../value.js";
import type { Message, MessagePart } from "../watcher.js";
import { say } from "../watcher.js";
import { entity, LOOK_BEYOND, metres, metresPast, whereFailed, withPoints } from "./reasons.js";
import type { World } from "./world.js";

/** The key that a search writes to. */
export function intoAt(site: Site): Slot {
  const slot = site.slot("into");
  if (slot === undefined) throw damaged(`the node \`${site.node.info.path}\` has no key to write to`);
  return slot;
}

/** The arguments by which a search says what it wants. While `where` is tested, the key holds the candidate. */
class Search {
  readonly into: Slot;
  protected readonly range: Code<number>;
  protected readonly tag: Code<string>;
  private readonly node: CompiledNode;
  private readonly where: Code<boolean>;

  constructor(
    site: Site,
    protected readonly world: World,
  ) {
    this.into = intoAt(site);
    this.range = site.argument("range");
    this.tag = site.argument<string>("tag", "");
    this.node = site.node;
    this.where = site.argument<boolean>("where", true);
  }

  protected passes(run: Run, candidate: Value, round: number): boolean {
    const before = run.agent.read(this.into);
    run.agent.write(this.into, candidate);
    try {
      return run.testRound(this.where, round);
    } finally {
      run.agent.write(this.into, before);
    }
  }

  /** Why a candidate has not passed. */
  protected whyFailed(run: Run, candidate: Value, round: number): Message {
    const before = run.agent.read(this.into);
    run.agent.write(this.into, candidate);
    try {
      return whereFailed(this.node, run, round);
    } finally {
      run.agent.write(this.into, before);
    }
  }
}

/** A search for entities. */
export class EntitySearch extends Search {
  private readonly mustSee: Code<boolean>;
  private readonly state: string;
  /** The run of the search that is under way. With it, no search needs a closure of its own. */
  private searching!: Run;
  private readonly acceptsInSearch = (other: number): boolean => this.accepts(this.searching, other);

  constructor(site: Site, world: World) {
    super(site, world);
    world.surroundings.require("senses");
    this.mustSee = site.argument("mustSee");
    this.state = site.constant("state");
  }

  /** The nearest that fits, or none. */
  nearest(run: Run): number {
    this.searching = run;
    return this.nearestOf(run, this.range(run), this.acceptsInSearch);
  }

  /** The ids of those in range that have the tag, in order. */
  inRange(run: Run): number[] {
    const { entities, surroundings } = this.world;
    const { id } = run.agent;
    return surroundings.within(id, entities.feet(id), this.range(run), this.tag(run));
  }

  accepts(run: Run, other: number): boolean {
    return (
      this.isCandidate(run, other) &&
      this.passes(run, other, fold(other)) &&
      (!this.mustSee(run) || this.world.surroundings.canSee(run.agent.id, other))
    );
  }

  distanceTo(run: Run, other: number): number {
    const { entities } = this.world;
    return distance(entities.position(run.agent.id), entities.position(other));
  }

  /** Why it has just found nobody. It tests only those whom the search tested, so it cannot fault where that did not. */
  whyNobody(run: Run): Message {
    const [range, tag] = [this.range(run), this.tag(run)];
    const inRange = this.inRange(run)
      .filter((id) => id !== run.agent.id)
      .map((id) => ({ id, far: this.distanceTo(run, id) }))
      .sort((a, b) => a.far - b.far);
    if (inRange.length > 0) {
      return withPoints(say("No creature that fits is within {0} m", decimal(range)), inRange, ({ id, far }) =>
        rejected(entity(id), far, this.whyRejected(run, id)),
      );
    }
    const nobody =
      tag === ""
        ? say("No other creature is within {0} m", decimal(range))
        : say("No creature with the tag `{0}` is within {1} m", tag, decimal(range));
    const nearest = this.nearestOf(run, range + LOOK_BEYOND, (other) => this.isCandidate(run, other));
    return nearest === NONE ? nobody : withNearest(nobody, entity(nearest), this.distanceTo(run, nearest), range);
  }

  private nearestOf(run: Run, range: number, accepts: (other: number) => boolean): number {
    const { entities, surroundings } = this.world;
    const { id } = run.agent;
    return surroundings.nearest(id, entities.feet(id), range, this.tag(run), accepts);
  }

  private isCandidate(run: Run, other: number): boolean {
    return other !== run.agent.id && this.state !== (this.world.entities.isAlive(other) ? "dying" : "living");
  }

  private whyRejected(run: Run, other: number): Message {
    if (!this.isCandidate(run, other)) return this.world.entities.isAlive(other) ? say("still alive") : say("dead");
    if (this.passes(run, other, fold(other))) return say("not visible, behind a wall");
    return this.whyFailed(run, other, fold(other));
  }
}

/** A search for points of interest. */
export class PlaceSearch extends Search {
  /** The places that have the tag. */
  places(run: Run): readonly Point3[] {
    return this.world.surroundings.terrain.places(run.agent.id, this.tag(run));
  }

  nearest(run: Run, places: readonly Point3[]): Point3 | undefined {
    const feet = this.world.entities.feet(run.agent.id);
    const farthest = Math.min(this.range(run), Number.MAX_VALUE);
    let best: Point3 | undefined;
    for (let i = 0; i < places.length; i++) {
      const place = places[i];
      const far = distanceBetween(feet, place);
      if ((best ? far < distanceBetween(feet, best) : far <= farthest) && this.passes(run, place, i)) best = place;
    }
    return best;
  }

  /** Why it has just found none. */
  whyNone(run: Run, places: readonly Point3[]): Message {
    if (places.length === 0) return say("The world has no place with the tag `{0}`", this.tag(run));
    const range = this.range(run);
    const position = this.world.entities.position(run.agent.id);
    const nearestFirst = places
      .map((place, round) => ({ place, round, far: distance(position, place) }))
      .sort((a, b) => a.far - b.far);
    const none = say("No place that fits is within {0} m", decimal(range));
    const [nearest] = nearestFirst;
    if (nearest.far > range) return withNearest(none, pointAsText(nearest.place), nearest.far, range);
    const inRange = nearestFirst.filter(({ far }) => far <= range);
    return withPoints(none, inRange, ({ place, round, far }) =>
      rejected(pointAsText(place), far, this.whyFailed(run, place, round)),
    );
  }
}

function rejected(candidate: MessagePart, far: number, why: Message): Message {
  return say("{0} at {1} m was rejected: {2}", candidate, metres(far), why);
}

function withNearest(none: Message, nearest: MessagePart, far: number, range: number): Message {
  return say("{0}. The nearest is {1}, at {2} m", none, nearest, metresPast(far, range));
}
