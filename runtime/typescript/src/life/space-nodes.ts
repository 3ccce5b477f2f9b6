import type { NodeFactory } from "../node.js";
import { LambdaNode, TaskNode, Timer } from "../node.js";
import { type Run, type Status, statusOf } from "../run.js";
import type { Site } from "../site.js";
import { distance, isSomewhere, type Point, type Value } from "../value.js";
import type { Being } from "./being.js";

import type { Route, Space } from "./space.js";

const TRIES = 16;

/** The creature whose tree is running. */
export const selfOf = (run: Run): Being => run.agent.owner as Being;

function routeAt(site: Site): (run: Run) => Route {
  const [throughDoors, avoidWater] = [site.argument<boolean>("throughDoors"), site.argument<boolean>("avoidWater")];
  return (run) => ({ throughDoors: throughDoors(run), avoidWater: avoidWater(run) });
}

/** What the searches share. `passes` tests `where`, during which the key holds the candidate. */
function search(site: Site) {
  const into = site.output("into");
  const where = site.argument("where", true);
  const passes = (run: Run, candidate: Value, round: number): boolean => {
    const before = run.agent.keys[into];
    run.agent.keys[into] = candidate;
    try {
      return run.inRound(round, where);
    } finally {
      run.agent.keys[into] = before;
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
) {
  const aim = site.argument<Point>(argument);
  const startTick = site.cell();
  const fixed = site.optional("destination") && site.constant("destination") === "fixed" ? site.cell(2) : undefined;
  const isGood = (run: Run, at: Point) => isSomewhere(at) && canAim(run, at);
  return new TaskNode(site, {
    canStart: (run) => isGood(run, aim(run)),
    start(run) {
      run.agent.cells[startTick] = run.tick;
      if (fixed !== undefined) {
        const { x, y } = aim(run);
        run.agent.cells.set([x, y], fixed);
      }
      timer?.start(run);
    },
    tick(run) {
      const { cells } = run.agent;
      const at = fixed === undefined ? run.asOf(cells[startTick], aim) : { x: cells[fixed], y: cells[fixed + 1] };
      return isGood(run, at) ? step(run, at) : "failure";
    },
  });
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
      return new LambdaNode(site, (run) => {
        const found = space.nearest(selfOf(run).position, range(run), tag(run), (other) => accepts(run, other));
        if (found) run.agent.keys[into] = found.id;
        return statusOf(found !== undefined);
      });
    },
    forEachNearby(site) {
      const { into, range, tag, accepts } = candidates(site);
      return new LambdaNode(site, (run) => {
        for (const other of space.within(selfOf(run).position, range(run), tag(run))) {
          if (!accepts(run, other)) continue;
          run.agent.keys[into] = other.id;
          run.tickRound(site.children[0], other.id);
        }
        return "success";
      });
    },
    findPlace(site) {
      const { into, range, tag, passes } = search(site);
      return new LambdaNode(site, (run) => {
        const { position } = selfOf(run);
        const farthest = range(run);
        let best: Point | undefined;
        for (const [i, place] of space.places(tag(run)).entries()) {
          const far = distance(position, place);
          if ((best ? far < distance(position, best) : far <= farthest) && passes(run, place, i)) best = place;
        }
        if (best) run.agent.keys[into] = best;
        return statusOf(best !== undefined);
      });
    },
    pickPoint(site) {
      const [into, range, around] = [
        site.output("into"),
        site.argument<number>("range"),
        site.argument<Point>("around"),
      ];
      const route = routeAt(site);
      const randomId = site.randomId;
      return new LambdaNode(site, (run) => {
        const [radius, centre] = [range(run), around(run)];
        for (let i = 0; i < TRIES; i++) {
          // Drawn from a square and kept if inside the circle, since sines differ between languages.
          const [dx, dy] = [run.roll(randomId, 2 * i) * 2 - 1, run.roll(randomId, 2 * i + 1) * 2 - 1];
          const at = { x: centre.x + dx * radius, y: centre.y + dy * radius };
          if (dx * dx + dy * dy <= 1 && isSomewhere(at) && space.canReach(selfOf(run), at, route(run))) {
            run.agent.keys[into] = at;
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
      return new LambdaNode(site, (run) => {
        run.haltPreempted();
        space.setAnimation(selfOf(run), flag(run), on(run));
        return "success";
      });
    },
  };
}
