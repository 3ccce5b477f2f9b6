import type { NodeFactory } from "../interpreter/code-lookup.js";
import type { NodeCode } from "../interpreter/compiled-node.js";
import type { Evaluator } from "../interpreter/evaluator.js";
import type { Run } from "../run.js";
import type { Site } from "../site.js";
import type { Status } from "../status.js";
import { decimal, pointAsText } from "../type.js";
import type { Point3 } from "../value.js";
import { isPlace, length, NONE, NOWHERE } from "../value.js";
import type { Message, NodeInfo } from "../watcher.js";
import { say } from "../watcher.js";
import { Aim, isAimed } from "./aim.js";
import type { Progress, Route } from "./game-world.js";
import { NavigatedWalk } from "./navigated-walk.js";
import { metresPast, passedLimit } from "./reasons.js";
import type { World } from "./world.js";

/** Every route, so that none is made in a tick. */
const ROUTES: readonly Route[] = [false, true].flatMap((avoidWater) =>
  [false, true].map((throughDoors) => Object.freeze({ throughDoors, avoidWater })),
);

export function routeAt(site: Site): (run: Run) => Route {
  const [throughDoors, avoidWater] = [site.argument<boolean>("throughDoors"), site.argument<boolean>("avoidWater")];
  return (run) => ROUTES[(throughDoors(run) ? 1 : 0) + (avoidWater(run) ? 2 : 0)];
}

class MoveTo implements NodeCode {
  private readonly node: NodeInfo;
  private readonly aim: Aim;
  private readonly speed: Evaluator;
  private readonly within: Evaluator;
  private readonly route: (run: Run) => Route;
  /** It is filled in again for each step. */
  private readonly request = { to: NOWHERE, target: NONE, speed: Number.NaN, within: Number.NaN, route: ROUTES[0] };

  constructor(
    site: Site,
    private readonly world: World,
  ) {
    world.surroundings.require("navigation");
    this.node = site.node.info;
    this.aim = new Aim(site, "to", site.constant<string>("destination") === "fixed");
    this.speed = site.evaluator("speed");
    this.within = site.evaluator("within");
    this.route = routeAt(site);
  }

  canStart(run: Run): boolean {
    return this.isGood(run, this.aim.place(run));
  }

  start(run: Run): void {
    this.aim.start(run);
  }

  tick(run: Run): Status {
    const to = this.aim.now(run);
    const progress = this.isGood(run, to) ? this.step(run, to) : "failed";
    if (progress === "pending" || progress === "moving") return "running";
    this.halt(run);
    return progress === "arrived" ? "success" : "failure";
  }

  halt(run: Run): void {
    NavigatedWalk.end(run.agent, this.node.path);
  }

  coast(run: Run): void {
    const to = this.aim.now(run);
    if (isPlace(to) && this.canAimAt(run, to) && !this.hasArrived(run, to)) this.walk(run, to);
  }

  private isGood(run: Run, to: Point3): boolean {
    if (!isAimed(run, this.node, to)) return false;
    const can = this.canAimAt(run, to);
    if (!can && run.isNoting) run.note(this.node, say("{0}: {1}", noPathTo(to), this.obstacleTo(run, to)));
    return can;
  }

  private step(run: Run, to: Point3): Progress {
    const progress = this.hasArrived(run, to) ? "arrived" : this.walk(run, to);
    if (progress !== "arrived" && run.isNoting) run.note(this.node, this.describe(run, progress, to));
    return progress;
  }

  private walk(run: Run, to: Point3): Progress {
    const { entities, surroundings } = this.world;
    const { request } = this;
    request.to = to;
    request.target = surroundings.isFlat ? NONE : this.aim.target(run);
    this.speed(run);
    request.speed = run.x * entities.speedFactor(run.agent.id);
    request.within = this.nearEnough(run);
    request.route = this.route(run);
    return surroundings.walk(run, this.node, request);
  }

  /** Only a flat world can say at once that there is no path. It also cannot walk up to an entity. */
  private canAimAt(run: Run, to: Point3): boolean {
    const { surroundings } = this.world;
    if (!surroundings.isFlat) return true;
    return (
      (surroundings.canReach(run.agent.id, to, this.route(run)) && !this.isOutOfHeight(run, to)) ||
      this.hasArrived(run, to)
    );
  }

  private hasArrived(run: Run, to: Point3): boolean {
    return this.distanceTo(run, to) <= this.nearEnough(run);
  }

  private nearEnough(run: Run): number {
    this.within(run);
    return run.x;
  }

  /** In a flat world a point's height is ignored, so that a route made for a game with hills can be tried there. */
  private distanceTo(run: Run, to: Point3): number {
    const { entities, surroundings } = this.world;
    const from = entities.feet(run.agent.id);
    const rise = surroundings.isFlat && !this.aim.followsEntity ? 0 : to.z - from.z;
    return length(to.x - from.x, to.y - from.y, rise);
  }

  private isOutOfHeight(run: Run, to: Point3): boolean {
    const rise = this.aim.followsEntity ? Math.abs(to.z - this.world.entities.feet(run.agent.id).z) : 0;
    return rise > 0 && rise > this.nearEnough(run);
  }

  /** Why `canAimAt` has just said no. */
  private obstacleTo(run: Run, to: Point3): Message {
    const { surroundings } = this.world;
    const { id } = run.agent;
    const { throughDoors } = this.route(run);
    if (this.isOutOfHeight(run, to)) return say("it is too high or too low");
    if (surroundings.canReach(id, to, { throughDoors, avoidWater: false })) return say("water is in the way");
    if (surroundings.canReach(id, to, { throughDoors: true, avoidWater: false }))
      return say("a closed door is in the way");
    return surroundings.terrain.canStand(id, to, 0) ? say("it is behind a wall") : say("nothing can stand there");
  }

  private describe(run: Run, progress: Progress, to: Point3): Message {
    if (progress === "pending") return say("Waiting for a path to {0}", pointAsText(to));
    if (progress === "failed") return noPathTo(to);
    const [needed, far] = [this.nearEnough(run), this.distanceTo(run, to)];
    return say("Moving: {0} m away, stops at {1}", metresPast(far, needed), passedLimit(far, needed));
  }
}

const noPathTo = (place: Point3): Message => say("There is no path to {0}", pointAsText(place));

/** The tasks that walk and turn. */
export function movement(world: World): Readonly<Record<string, NodeFactory>> {
  return {
    moveTo: (site) => new MoveTo(site, world),
    lookAt(site) {
      const aim = new Aim(site, "at", false);
      const timer = site.timer("seconds");
      const { info } = site.node;
      return {
        canStart: (run) => isAimed(run, info, aim.place(run)),
        start(run) {
          aim.start(run);
          timer.start(run);
        },
        tick(run) {
          const at = aim.now(run);
          if (!isAimed(run, info, at)) return "failure";
          world.surroundings.face(run, info, at);
          if (timer.isUp(run)) return "success";
          if (run.isNoting) run.note(info, say("Looking, {0} s left", decimal((timer.end(run) - run.now) / 1e6)));
          return "running";
        },
      };
    },
  };
}
