import { fold } from "../ids.js";
import type { NodeFactory } from "../interpreter/code-lookup.js";
import { statusOf } from "../status.js";
import { decimal, pointAsText } from "../type.js";
import type { Point3 } from "../value.js";
import { isPlace, NONE, NOWHERE, pointAt } from "../value.js";
import type { Message } from "../watcher.js";
import { say } from "../watcher.js";
import { routeAt } from "./movement.js";
import { entity, metres } from "./reasons.js";
import { EntitySearch, intoAt, PlaceSearch } from "./search-arguments.js";
import type { World } from "./world.js";

const TRIES = 16;

/** The nodes that look for entities and places. */
export function searches(world: World): Readonly<Record<string, NodeFactory>> {
  const { surroundings } = world;
  return {
    findNearest(site) {
      const search = new EntitySearch(site, world);
      const { info } = site.node;
      return {
        tick(run) {
          const found = search.nearest(run);
          if (found === NONE) {
            if (run.isNoting) run.note(info, search.whyNobody(run));
            return "failure";
          }
          run.agent.write(search.into, found);
          if (run.isNoting)
            run.note(info, say("Found {0} at {1} m", entity(found), metres(search.distanceTo(run, found))));
          return "success";
        },
      };
    },
    forEachNearby(site) {
      const search = new EntitySearch(site, world);
      return {
        tick(run) {
          let fitting = 0;
          for (const other of search.inRange(run)) {
            if (!search.accepts(run, other)) continue;
            fitting++;
            run.agent.write(search.into, other);
            run.tickRound(site.children[0], fold(other));
          }
          if (run.isNoting) {
            const why =
              fitting === 0 ? search.whyNobody(run) : say("Succeeded. Creatures that fit: {0}", String(fitting));
            run.note(site.node.info, why);
          }
          return "success";
        },
      };
    },
    findPlace(site) {
      const search = new PlaceSearch(site, world);
      return {
        tick(run) {
          const places = search.places(run);
          const best = search.nearest(run, places);
          if (best) run.agent.write(search.into, best);
          else if (run.isNoting) run.note(site.node.info, search.whyNone(run, places));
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
            const dx = run.roll(randomId, 2 * i) * 2 - 1;
            const dy = run.roll(randomId, 2 * i + 1) * 2 - 1;
            const near = pointAt(centre.x + dx * radius, centre.y + dy * radius, centre.z);
            const isInside = dx * dx + dy * dy <= 1 && isPlace(near);
            const spot = isInside ? surroundings.terrain.ground(run.agent.id, near) : NOWHERE;
            if (isPlace(spot) && surroundings.canReach(run.agent.id, spot, route(run))) {
              run.agent.write(into, spot);
              return "success";
            }
          }
          if (run.isNoting) run.note(site.node.info, whyNoSpot(centre, radius));
          return "failure";
        },
      };
    },
  };
}

function whyNoSpot(centre: Point3, radius: number): Message {
  if (!isPlace(centre)) return say("It has no centre to pick around: the place is nowhere");
  return say(
    "None of the places that it tried within {0} m of {1} can be reached",
    decimal(radius),
    pointAsText(centre),
  );
}
