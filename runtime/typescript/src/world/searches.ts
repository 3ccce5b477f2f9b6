import type { Slot } from "../bundle/program-data.js";
import { damaged } from "../bundle/shape.js";
import { fold } from "../ids.js";
import type { NodeFactory } from "../interpreter/code-lookup.js";
import type { Run } from "../run.js";
import type { Site } from "../site.js";
import { statusOf } from "../status.js";
import type { Point3, Value } from "../value.js";
import { distance, isSomewhere, NONE, NOWHERE, pointAt } from "../value.js";
import { routeAt } from "./movement.js";
import type { World } from "./world.js";

const TRIES = 16;

/** The key that a search writes to. */
export function intoAt(site: Site): Slot {
  const slot = site.slot("into");
  if (slot === undefined) throw damaged(`the node \`${site.node.info.path}\` has no key to write to`);
  return slot;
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

function searchForEntities(site: Site, { entities, surroundings }: World) {
  surroundings.require("senses");
  const found = search(site);
  const mustSee = site.argument<boolean>("mustSee");
  const state = site.constant<string>("state");
  const accepts = (run: Run, other: number): boolean =>
    other !== run.agent.id &&
    state !== (entities.isAlive(other) ? "dying" : "living") &&
    found.passes(run, other, fold(other)) &&
    (!mustSee(run) || surroundings.canSee(run.agent.id, other));
  return { ...found, accepts };
}

/** The nodes that look for entities and places. */
export function searches(world: World): Readonly<Record<string, NodeFactory>> {
  const { entities, surroundings } = world;
  return {
    findNearest(site) {
      const { into, range, tag, accepts } = searchForEntities(site, world);
      return {
        tick(run) {
          const { id } = run.agent;
          const found = surroundings.nearest(id, entities.position(id), range(run), tag(run), (other) =>
            accepts(run, other),
          );
          if (found !== NONE) run.agent.write(into, found);
          return statusOf(found !== NONE);
        },
      };
    },
    forEachNearby(site) {
      const { into, range, tag, accepts } = searchForEntities(site, world);
      return {
        tick(run) {
          const { id } = run.agent;
          for (const other of surroundings.within(id, entities.position(id), range(run), tag(run))) {
            if (!accepts(run, other)) continue;
            run.agent.write(into, other);
            run.tickRound(site.children[0], fold(other));
          }
          return "success";
        },
      };
    },
    findPlace(site) {
      const { into, range, tag, passes } = search(site);
      return {
        tick(run) {
          const places = surroundings.terrain.places(run.agent.id, tag(run));
          const position = entities.position(run.agent.id);
          const farthest = Math.min(range(run), Number.MAX_VALUE);
          let best: Point3 | undefined;
          for (const [i, place] of places.entries()) {
            const far = distance(position, place);
            if ((best ? far < distance(position, best) : far <= farthest) && passes(run, place, i)) best = place;
          }
          if (best) run.agent.write(into, best);
          return statusOf(best !== undefined);
        },
      };
    },
    pickPoint(site) {
      surroundings.require("navigation");
      const [into, range, around] = [intoAt(site), site.argument<number>("range"), site.argument<Point3>("around")];
      const route = routeAt(site);
      const { randomId } = site;
      return {
        tick(run) {
          const [radius, centre] = [range(run), around(run)];
          for (let i = 0; i < TRIES; i++) {
            // Drawn from a square and kept if inside the circle, since sines differ between languages.
            const [dx, dy] = [run.roll(randomId, 2 * i) * 2 - 1, run.roll(randomId, 2 * i + 1) * 2 - 1];
            const near = pointAt(centre.x + dx * radius, centre.y + dy * radius, centre.z);
            const isInside = dx * dx + dy * dy <= 1 && isSomewhere(near);
            const spot = isInside ? surroundings.terrain.ground(run.agent.id, near) : NOWHERE;
            if (isSomewhere(spot) && surroundings.canReach(run.agent.id, spot, route(run))) {
              run.agent.write(into, spot);
              return "success";
            }
          }
          return "failure";
        },
      };
    },
  };
}
