import type { NodeFactory } from "../interpreter/code-lookup.js";
import type { NodeCode } from "../interpreter/compiled-node.js";
import type { Code, Run } from "../run.js";
import type { Site } from "../site.js";
import type { Status } from "../status.js";
import type { Point3 } from "../value.js";
import { distance, groundDistance, isSomewhere, NONE } from "../value.js";
import type { NodeInfo } from "../watcher.js";
import { Aim } from "./aim.js";
import type { Progress, Route } from "./game-world.js";
import { NavigatedWalk } from "./navigated-walk.js";
import type { World } from "./world.js";

export function routeAt(site: Site): (run: Run) => Route {
  const [throughDoors, avoidWater] = [site.argument<boolean>("throughDoors"), site.argument<boolean>("avoidWater")];
  return (run) => ({ throughDoors: throughDoors(run), avoidWater: avoidWater(run) });
}

class MoveTo implements NodeCode {
  private readonly node: NodeInfo;
  private readonly aim: Aim;
  private readonly speed: Code<number>;
  private readonly within: Code<number>;
  private readonly route: (run: Run) => Route;

  constructor(
    site: Site,
    private readonly world: World,
  ) {
    world.surroundings.require("navigation");
    this.node = site.node.info;
    this.aim = new Aim(site, "to", site.constant<string>("destination") === "fixed");
    this.speed = site.argument("speed");
    this.within = site.argument("within");
    this.route = routeAt(site);
  }

  canStart(run: Run): boolean {
    return this.canAimAt(run, this.aim.place(run));
  }

  start(run: Run): void {
    this.aim.start(run);
  }

  tick(run: Run): Status {
    const progress = this.advance(run);
    if (progress === "pending" || progress === "moving") return "running";
    this.halt(run);
    return progress === "arrived" ? "success" : "failure";
  }

  halt(run: Run): void {
    NavigatedWalk.end(run.agent, this.node.path);
  }

  coast(run: Run): void {
    this.advance(run);
  }

  private advance(run: Run): Progress {
    const { entities, surroundings } = this.world;
    const to = this.aim.now(run);
    if (!this.canAimAt(run, to)) return "failed";
    if (this.hasArrived(run, to)) return "arrived";
    const target = surroundings.isFlat ? NONE : this.aim.target(run);
    const speed = this.speed(run) * entities.speedFactor(run.agent.id);
    const request = { to, target, speed, within: this.within(run), route: this.route(run) };
    return surroundings.walk(run, this.node, request);
  }

  /** Only a flat world can say at once that there is no path. It also cannot walk up to an entity. */
  private canAimAt(run: Run, to: Point3): boolean {
    const { surroundings } = this.world;
    if (!isSomewhere(to)) return false;
    if (!surroundings.isFlat) return true;
    return (
      (surroundings.canReach(run.agent.id, to, this.route(run)) && !this.isOutOfHeight(run, to)) ||
      this.hasArrived(run, to)
    );
  }

  /** In a flat world a point's height is ignored, so that a route made for a game with hills can be tried there. */
  private hasArrived(run: Run, to: Point3): boolean {
    const { entities, surroundings } = this.world;
    const measure = surroundings.isFlat && !this.aim.followsEntity ? groundDistance : distance;
    return measure(entities.position(run.agent.id), to) <= this.within(run);
  }

  private isOutOfHeight(run: Run, to: Point3): boolean {
    const rise = this.aim.followsEntity ? Math.abs(to.z - this.world.entities.position(run.agent.id).z) : 0;
    return rise > 0 && rise > this.within(run);
  }
}

/** The tasks that walk and turn. */
export function movement(world: World): Readonly<Record<string, NodeFactory>> {
  return {
    moveTo: (site) => new MoveTo(site, world),
    lookAt(site) {
      const aim = new Aim(site, "at", false);
      const timer = site.timer("seconds");
      return {
        canStart: (run) => isSomewhere(aim.place(run)),
        start(run) {
          aim.start(run);
          timer.start(run);
        },
        tick(run) {
          const at = aim.now(run);
          if (!isSomewhere(at)) return "failure";
          world.surroundings.face(run, site.node.info, at);
          return timer.isUp(run) ? "success" : "running";
        },
      };
    },
  };
}
