import type { Slot } from "../bundle/program-data.js";
import { damaged } from "../bundle/shape.js";
import type { NodeFactory } from "../interpreter/code-lookup.js";
import type { NodeCode } from "../interpreter/compiled-node.js";
import type { Code, Run } from "../run.js";
import type { Site } from "../site.js";
import { type Status, statusOf } from "../status.js";
import { distance, isSomewhere, micros, type Point, type Value } from "../value.js";
import type { Being } from "./being.js";
import type { Route, Space } from "./space.js";

const TRIES = 16;

/** The creature whose tree is running. */
export const selfOf = (run: Run): Being => run.agent.owner as Being;

/** A timer whose length is a task's `seconds` argument. */
class Timer {
  private readonly due: number;
  private readonly seconds: Code<number>;

  constructor(site: Site) {
    this.due = site.taskCell("due");
    this.seconds = site.argument("seconds");
  }

  start(run: Run): void {
    run.agent.cells[this.due] = run.now + micros(this.seconds(run));
  }

  isUp(run: Run): boolean {
    return run.now >= run.agent.cells[this.due];
  }
}

/** The code of a node that ends in the tick that it starts. */
const instant = (tick: (run: Run) => Status): NodeCode => ({ tick });

function intoAt(site: Site): Slot {
  const slot = site.slot("into");
  if (slot === undefined) throw damaged(`the node \`${site.node.info.path}\` has no key to write to`);
  return slot;
}

function routeAt(site: Site): (run: Run) => Route {
  const [throughDoors, avoidWater] = [site.argument<boolean>("throughDoors"), site.argument<boolean>("avoidWater")];
  return (run) => ({ throughDoors: throughDoors(run), avoidWater: avoidWater(run) });
}

/** What the searches share. `passes` tests `where`, during which the key holds the candidate. */
function search(site: Site) {
  const into = intoAt(site);
  const where = site.argument<boolean>("where", true);
  const passes = (run: Run, candidate: Value, round: number): boolean => {
    const before = run.agent.read(into);
    run.agent.write(into, candidate);
    try {
      return run.testRound(where, round);
    } finally {
      run.agent.write(into, before);
    }
  };
  return { into, passes, range: site.argument<number>("range"), tag: site.argument<string>("tag", "") };
}

/** A task aimed at a place. Unless it is fixed, the aim follows keys and moving entities, but its random numbers are rolled once. */
function aimed(
  site: Site,
  argument: string,
  canAim: (run: Run, at: Point) => boolean,
  step: (run: Run, at: Point) => Status,
  timer?: Timer,
): NodeCode {
  const aim = site.argument<Point>(argument);
  const startTick = site.taskCell("startTick");
  const isFixed = site.optional("destination") && site.constant("destination") === "fixed";
  const fixed = isFixed ? { x: site.taskCell("x"), y: site.taskCell("y") } : undefined;
  const isGood = (run: Run, at: Point) => isSomewhere(at) && canAim(run, at);
  return {
    canStart: (run) => isGood(run, aim(run)),
    start(run) {
      run.agent.cells[startTick] = run.tick;
      if (fixed !== undefined) {
        const { x, y } = aim(run);
        run.agent.cells[fixed.x] = x;
        run.agent.cells[fixed.y] = y;
      }
      timer?.start(run);
    },
    tick(run) {
      const { cells } = run.agent;
      const at = fixed === undefined ? run.asOf(cells[startTick], aim) : { x: cells[fixed.x], y: cells[fixed.y] };
      return isGood(run, at) ? step(run, at) : "failure";
    },
  };
}

/** The nodes that sense and move. */
export function spaceNodes(space: Space): Readonly<Record<string, NodeFactory>> {
  const candidates = (site: Site) => {
    const found = search(site);
    const mustSee = site.argument<boolean>("mustSee");
    const state = site.constant<string>("state");
    const accepts = (run: Run, other: Being): boolean =>
      other !== selfOf(run) &&
      state !== (other.isAlive ? "dying" : "living") &&
      found.passes(run, other.id, other.id) &&
      (!mustSee(run) || space.canSee(selfOf(run), other));
    return { ...found, accepts };
  };
  return {
    findNearest(site) {
      const { into, range, tag, accepts } = candidates(site);
      return instant((run) => {
        const found = space.nearest(selfOf(run).position, range(run), tag(run), (other) => accepts(run, other));
        if (found) run.agent.write(into, found.id);
        return statusOf(found !== undefined);
      });
    },
    forEachNearby(site) {
      const { into, range, tag, accepts } = candidates(site);
      return instant((run) => {
        for (const other of space.within(selfOf(run).position, range(run), tag(run))) {
          if (!accepts(run, other)) continue;
          run.agent.write(into, other.id);
          run.tickRound(site.children[0], other.id);
        }
        return "success";
      });
    },
    findPlace(site) {
      const { into, range, tag, passes } = search(site);
      return instant((run) => {
        const { position } = selfOf(run);
        const farthest = range(run);
        let best: Point | undefined;
        for (const [i, place] of space.places(tag(run)).entries()) {
          const far = distance(position, place);
          if ((best ? far < distance(position, best) : far <= farthest) && passes(run, place, i)) best = place;
        }
        if (best) run.agent.write(into, best);
        return statusOf(best !== undefined);
      });
    },
    pickPoint(site) {
      const [into, range, around] = [intoAt(site), site.argument<number>("range"), site.argument<Point>("around")];
      const route = routeAt(site);
      const randomId = site.randomId;
      return instant((run) => {
        const [radius, centre] = [range(run), around(run)];
        for (let i = 0; i < TRIES; i++) {
          // Drawn from a square and kept if inside the circle, since sines differ between languages.
          const [dx, dy] = [run.roll(randomId, 2 * i) * 2 - 1, run.roll(randomId, 2 * i + 1) * 2 - 1];
          const at = { x: centre.x + dx * radius, y: centre.y + dy * radius };
          if (dx * dx + dy * dy <= 1 && isSomewhere(at) && space.canReach(selfOf(run), at, route(run))) {
            run.agent.write(into, at);
            return "success";
          }
        }
        return "failure";
      });
    },
    moveTo(site) {
      const [speed, within, route] = [site.argument<number>("speed"), site.argument<number>("within"), routeAt(site)];
      const hasArrived = (run: Run, at: Point) => distance(selfOf(run).position, at) <= within(run);
      const canAim = (run: Run, at: Point) => space.canReach(selfOf(run), at, route(run)) || hasArrived(run, at);
      return aimed(site, "to", canAim, (run, at) => {
        if (hasArrived(run, at)) return "success";
        space.moveToward(selfOf(run), at, speed(run), route(run));
        return "running";
      });
    },
    lookAt(site) {
      const timer = new Timer(site);
      const step = (run: Run, at: Point): Status => {
        space.face(selfOf(run), at);
        return timer.isUp(run) ? "success" : "running";
      };
      return aimed(site, "at", () => true, step, timer);
    },
    setAnimation(site) {
      const [flag, on] = [site.argument<string>("flag"), site.argument<boolean>("on")];
      return instant((run) => {
        space.setAnimation(selfOf(run), flag(run), on(run));
        return "success";
      });
    },
  };
}
