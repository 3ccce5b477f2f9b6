import { ChangingPoint } from "../changing-point.js";
import type { NodeFactory, Vocabulary } from "../interpreter/code-lookup.js";
import { needing } from "../interpreter/code-lookup.js";
import { unboxing } from "../interpreter/evaluator.js";
import type { FunctionFactory, Use } from "../interpreter/function-code.js";
import type { Code, Run } from "../run.js";
import type { Point3, Value } from "../value.js";
import { distanceBetween, isPlace, NOWHERE } from "../value.js";
import { actions } from "./actions.js";
import type { Route } from "./game-world.js";
import { movement } from "./movement.js";
import { searches } from "./searches.js";
import type { World } from "./world.js";

/** Code by name, as a part of the engine lists it. */
export interface Verbs {
  readonly nodes?: Readonly<Record<string, NodeFactory>>;
  readonly properties?: Readonly<Record<string, FunctionFactory>>;
  readonly functions?: Readonly<Record<string, FunctionFactory>>;
}

const USUAL_ROUTE: Route = { throughDoors: false, avoidWater: false };
/** As many items as a list may hold. */
const MOST_LISTED = 1000;

/** What trees can name of a game's world with no `Life`, and then `more`. A later name hides an earlier one. */
export function worldVocabulary(world: World, more: readonly Verbs[] = []): Vocabulary {
  const nodes = { ...searches(world), ...movement(world), ...actions(world) };
  const all: readonly Verbs[] = [
    { nodes, properties: properties(world), functions: functions(world) },
    { functions: spatialFunctions(world) },
    ...more,
  ];
  return {
    nodes: new Map(all.flatMap((part) => Object.entries(part.nodes ?? {})).map(([name, make]) => [name, { make }])),
    properties: new Map(all.flatMap((part) => Object.entries(part.properties ?? {}))),
    functions: new Map(all.flatMap((part) => Object.entries(part.functions ?? {}))),
  };
}

/** The code of a property, or of a function whose first argument is an entity. `read` gives its result as an evaluator does. */
function ofEntity(read: (id: number, run: Run) => unknown): FunctionFactory {
  return (use) => {
    const entity = use.evaluator(0);
    return (run) => {
      entity(run);
      return read(run.x, run);
    };
  };
}

/** The code of a point argument. It gives the same point each time, changed in place. */
function placeAt(use: Use, index: number): Code<Point3> {
  const locate = use.evaluator(index);
  const place = new ChangingPoint(NOWHERE);
  return (run) => {
    locate(run);
    place.copy(run);
    return place;
  };
}

function properties({ entities, surroundings }: World): Readonly<Record<string, FunctionFactory>> {
  return {
    position: ofEntity((id, run) => run.setPoint(entities.feet(id))),
    facing: ofEntity((id, run) => run.setPoint(entities.facing(id))),
    obstacle: ofEntity((id, run) => run.setPoint(entities.exists(id) ? surroundings.obstacle(id) : NOWHERE)),
    width: ofEntity((id, run) => {
      run.x = entities.width(id);
    }),
    alive: ofEntity((id) => entities.isAlive(id)),
    health: needing(
      () => entities.requireHealth(),
      ofEntity((id, run) => {
        run.x = entities.health(id);
      }),
    ),
  };
}

function functions({ entities, surroundings }: World): Readonly<Record<string, FunctionFactory>> {
  const { terrain } = surroundings;
  const ofWorld =
    (read: () => Value): FunctionFactory =>
    (use) =>
      unboxing(use.op.type, read);
  /** Nowhere gives the type's blank value. `read` gives its result as an evaluator does. */
  const ofPlace =
    (read: (asker: number, at: Point3, run: Run) => unknown): FunctionFactory =>
    (use) => {
      const place = placeAt(use, 0);
      const blank = unboxing(use.op.type, () => use.blank);
      return (run) => {
        const at = place(run);
        return isPlace(at) ? read(entities.self(run), at, run) : blank(run);
      };
    };
  const countNear: FunctionFactory = (use) => {
    const [range, tag] = [use.evaluator(1), use.at<string>(2)];
    return ofPlace((asker, at, run) => {
      const wanted = tag(run);
      range(run);
      run.x = surroundings.countLiving(asker, at, run.x, wanted);
    })(use);
  };
  return {
    canSee: ofEntity((other, run) => {
      const self = entities.self(run);
      return entities.exists(other) && entities.exists(self) && surroundings.canSee(self, other);
    }),
    canReach: needing(
      () => surroundings.require("navigation"),
      ofPlace((asker, at) => entities.exists(asker) && surroundings.canReach(asker, at, USUAL_ROUTE)),
    ),
    canStand: ofPlace((asker, at) => terrain.canStand(asker, at, entities.width(asker))),
    countNear: needing(() => surroundings.require("senses"), countNear),
    ground: ofPlace((asker, at, run) => run.setPoint(terrain.ground(asker, at))),
    light: ofPlace((asker, at, run) => {
      run.x = terrain.light(asker, at);
    }),
    hasDoor: ofPlace((asker, at) => terrain.hasDoor(asker, at)),
    hasRoof: ofPlace((asker, at) => terrain.hasRoof(asker, at)),
    waterDepth: ofPlace((asker, at, run) => {
      run.x = terrain.waterDepth(asker, at);
    }),
    daylight: ofWorld(() => terrain.daylight()),
    hour: ofWorld(() => terrain.hour()),
    date: ofWorld(() => terrain.date()),
    difficulty: ofWorld(() => terrain.difficulty()),
  };
}

/** The functions that measure between places, and list what is near one. */
function spatialFunctions({ entities, surroundings }: World): Readonly<Record<string, FunctionFactory>> {
  const nearby =
    (list: (asker: number, centre: Point3, range: number, tag: string) => readonly Value[]): FunctionFactory =>
    (use) => {
      const [centre, range, tag] = [use.at<Point3>(0), use.at<number>(1), use.at<string>(2)];
      return (run) => {
        const [at, metres, wanted] = [centre(run), range(run), tag(run)];
        return isPlace(at) ? list(entities.self(run), at, metres, wanted).slice(0, MOST_LISTED) : [];
      };
    };
  return {
    velocity: ofEntity((id, run) => run.setPoint(entities.velocity(id))),
    lineOfSight(use) {
      const [from, to] = [placeAt(use, 0), placeAt(use, 1)];
      return (run) => surroundings.raycast(entities.self(run), from(run), to(run)) === 1;
    },
    pathLength(use) {
      surroundings.require("navigation");
      const place = placeAt(use, 0);
      return (run) => {
        const to = place(run);
        const self = entities.self(run);
        const hasPath = isPlace(to) && entities.exists(self) && surroundings.canReach(self, to, USUAL_ROUTE);
        run.x = hasPath ? surroundings.pathLength(self, to) : Number.POSITIVE_INFINITY;
      };
    },
    placesNear: nearby((asker, centre, range, tag) =>
      surroundings.terrain.places(asker, tag).filter((place) => distanceBetween(centre, place) <= range),
    ),
    creaturesNear: needing(
      () => surroundings.require("senses"),
      nearby((asker, centre, range, tag) =>
        surroundings.within(asker, centre, range, tag).filter((id) => entities.isAlive(id)),
      ),
    ),
  };
}
