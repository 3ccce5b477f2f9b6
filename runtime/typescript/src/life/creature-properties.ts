import type { ItemRow } from "../bundle/rows.js";
import { unboxing } from "../interpreter/evaluator.js";
import type { FunctionFactory, Use } from "../interpreter/function-code.js";
import type { Code, Run } from "../run.js";
import { isSomewhere, type Point, type Value } from "../value.js";
import { type Being, SLOTS, slotNamed } from "./being.js";
import type { LifeState } from "./life-state.js";

// The properties and functions through which expressions read a Life. A missing creature, place or item gives the type's blank value.

type Makers = Readonly<Record<string, FunctionFactory>>;
type Getter<T> = (subject: T, run: Run, args: readonly Code[], use: Use) => Value;

/** The code of a property or function whose first argument names its subject. */
function of<A extends Value, T>(find: (first: A) => T | undefined): (read: Getter<T>) => FunctionFactory {
  return (read) => (use) => {
    const first = use.at<A>(0);
    const codes = use.callee.parameters.map((_name, index) => use.at(index));
    return unboxing(use.op.type, (run) => {
      const subject = find(first(run));
      return subject === undefined ? use.blank : read(subject, run, codes, use);
    });
  };
}

const ofWorld =
  (read: () => Value): FunctionFactory =>
  (use) =>
    unboxing(use.op.type, read);

const ofBeing = (state: LifeState) => of((id: number) => state.find(id));
const ofPlace = of((place: Point) => (isSomewhere(place) ? place : undefined));
const itemIn = (being: Being, slot: string): string => being.equipment[slotNamed(slot)]?.item ?? "";

/** A project's attributes and variables hide the other properties of their names. */
export function properties(state: LifeState): Map<string, FunctionFactory> {
  const { attributes, variables } = state.bundle.rows;
  const being = ofBeing(state);
  const variable = being((it, run, _args, { callee, blank }) => {
    const slot = it.compiled.variables.get(callee.name);
    // A creature reads its own variables live, and those of others as last published.
    const memory = run.agent === it.agent ? it.agent : it.published;
    return slot ? memory.read(slot) : blank;
  });
  return new Map([
    ...Object.entries(commonProperties(state)),
    ...attributes.map((name, index) => [name, being((it) => it.values[index])] as const),
    ...variables.map(({ name }) => [name, variable] as const),
  ]);
}

function commonProperties(state: LifeState): Makers {
  const being = ofBeing(state);
  return {
    position: being((it) => it.position),
    facing: being((it) => it.facing),
    obstacle: being((it) => state.space.obstacle(it)),
    alive: being((it) => it.isAlive),
    dying: being((it) => it.phase === "dying"),
    health: being((it) => it.health),
    maxHealth: being((it) => it.attribute("maxHealth")),
    creature: being((it) => it.creature),
    label: being((it) => it.label),
    born: being((it) => it.origin.time / 1e6),
    width: being((it) => it.measure("width")),
    height: being((it) => it.measure("height")),
    eyeHeight: being((it) => it.measure("eyeHeight")),
    ridingOffset: being((it) => it.measure("ridingOffset")),
    flying: being((it) => it.isAloft),
    burning: being((it) => it.isBurning),
    mount: being((it) => it.mount),
    rider: being((it) => it.rider),
    ...Object.fromEntries(SLOTS.map((slot) => [slot, being((it) => itemIn(it, slot))])),
  };
}

export function functions(state: LifeState): Makers {
  const { space } = state;
  const being = ofBeing(state);
  const item = of<string, ItemRow>((name) => state.items.get(name));
  const self = (run: Run) => state.find(run.agent.id);
  const text = (argument: Code, run: Run) => argument(run) as string;
  return {
    canSee: being((other, run) => {
      const viewer = self(run);
      return viewer !== undefined && space.canSee(viewer, other);
    }),
    canReach: ofPlace((at, run) => {
      const walker = self(run);
      return walker !== undefined && space.canReach(walker, at, { throughDoors: false, avoidWater: false });
    }),
    canStand: ofPlace((at, run) => space.canStand(at, self(run)?.measure("width") ?? 0)),
    countNear: ofPlace(
      (at, run, args) =>
        space.within(at, args[1](run) as number, text(args[2], run)).filter((each) => each.isAlive).length,
    ),
    light: ofPlace((at) => space.light(at)),
    hasDoor: ofPlace((at) => space.hasDoor(at)),
    hasRoof: ofPlace((at) => space.hasRoof(at)),
    waterDepth: ofPlace((at) => space.waterDepth(at)),
    daylight: ofWorld(() => space.daylight()),
    hour: ofWorld(() => space.hour()),
    date: ofWorld(() => space.date()),
    difficulty: ofWorld(() => space.difficulty()),
    hasTag: being((it, run, args) => it.hasTag(text(args[1], run))),
    equipped: being((it, run, args) => itemIn(it, text(args[1], run))),
    hasMark: being(
      (it, run, args) => it.equipment[slotNamed(text(args[1], run))]?.marks.includes(text(args[2], run)) ?? false,
    ),
    itemSlot: item((it) => it.slot),
    itemRank: item((it) => it.rank),
    itemHasTag: item((it, run, args) => it.tags.includes(text(args[1], run))),
  };
}
