import type { NodeFactory } from "../interpreter/code-lookup.js";
import { needing } from "../interpreter/code-lookup.js";
import { pointAsText } from "../type.js";
import type { Point3 } from "../value.js";
import { distanceBetween, isPlace, length, NONE } from "../value.js";
import type { Message } from "../watcher.js";
import { say } from "../watcher.js";
import { deferredAction } from "./deferred-action.js";
import { dead, entity, metresPast, missing, passedLimit } from "./reasons.js";
import type { Entities, World } from "./world.js";

/** The actions on a game's entities and doors. */
export function actions({ entities, surroundings }: World): Readonly<Record<string, NodeFactory>> {
  const { terrain } = surroundings;
  const withHealth = (make: NodeFactory) => needing(() => entities.requireHealth(), make);
  return {
    attack: withHealth(
      deferredAction<{ target: number; damage: number; reach: number }>(
        entities,
        ({ args, who, run, site }) => {
          const { target, damage, reach } = args;
          const at = entities.feet(target);
          if (
            !entities.isAlive(target) ||
            distanceBetween(entities.feet(who), at) > reach ||
            !surroundings.canSee(who, target)
          )
            return false;
          surroundings.face(run, site.node.info, at);
          return entities.damaging(target, who, damage, "attack");
        },
        ({ args, who }) => whyNoAttack(entities, who, args.target, args.reach),
      ),
    ),
    damage: withHealth(
      deferredAction<{ amount: number; cause: string; by: number }>(
        entities,
        ({ args: { amount, cause, by }, who }) =>
          entities.isAlive(who) && entities.damaging(who, by === who ? NONE : by, amount, cause),
        ({ who }) => dead(who),
      ),
    ),
    heal: withHealth(
      deferredAction<{ amount: number }>(entities, ({ args, who }) => entities.healing(who, args.amount)),
    ),
    push: deferredAction<{ from: Point3; distance: number }>(
      entities,
      ({ args, who }) => {
        const at = entities.position(who);
        const [dx, dy] = [at.x - args.from.x, at.y - args.from.y];
        const far = length(dx, dy);
        if (far === 0 || !Number.isFinite(far)) return false;
        const scale = args.distance / far;
        return () => {
          if (entities.exists(who)) surroundings.push(who, dx * scale, dy * scale);
        };
      },
      ({ args, who }) =>
        isPlace(args.from)
          ? say("There is no direction to push in: {0} stands exactly at that place", entity(who))
          : say("There is no direction to push in: the place is nowhere"),
    ),
    breakDoor: deferredAction<{ at: Point3 }>(
      entities,
      ({ args: { at }, who }) => isPlace(at) && terrain.hasDoor(who, at) && (() => terrain.breakDoor(who, at)),
      ({ args: { at } }) =>
        isPlace(at)
          ? say("There is no closed door at {0}", pointAsText(at))
          : say("It has no door to break: the place is nowhere"),
    ),
  };
}

function whyNoAttack(entities: Entities, attacker: number, target: number, reach: number): Message {
  if (!entities.exists(target)) return missing(target);
  if (!entities.isAlive(target)) return dead(target);
  const far = distanceBetween(entities.position(attacker), entities.position(target));
  if (far > reach) return say("Out of reach: {0} m, needs {1}", metresPast(far, reach), passedLimit(far, reach));
  return say("{0} is behind a wall", entity(target));
}
