import type { ItemRow } from "../bundle.js";
import type { CodeFactory, Use } from "../operators.js";
import type { Run } from "../run.js";
import { isSomewhere, type Point, type Value } from "../value.js";
import { type Being, SLOTS, slotNamed } from "./being.js";
import type { LifeState } from "./life-state.js";

// The properties and functions through which expressions read a Life. A missing creature, place or item gives the type's blank value.

type Makers = Readonly<Record<string, CodeFactory>>;
type Getter<T> = (subject: T, run: Run, use: Use) => Value;

function of<A extends Value, T>(find: (first: A) => T | undefined): (read: Getter<T>) => CodeFactory {
  return (read) => (use) => {
    const first = use.at<A>(0);
    return (run) => {
      const subject = find(first(run));
      return subject === undefined ? use.blank : read(subject, run, use);
    };
  };
}

const ofBeing = (state: LifeState) => of((id: number) => state.find(id));
const ofPlace = of((place: Point) => (isSomewhere(place) ? place : undefined));
const itemIn = (being: Being, slot: string): string => being.equipment[slotNamed(slot)]?.item ?? "";

export function operators(state: LifeState): Makers {
  const being = ofBeing(state);
  return {
    attribute: being((it, _run, { row }) => it.values[row.key]),
    // A creature reads its own variables live, and those of others as last published.
    variable: being(
      (it, run, { row, blank }) =>
        (run.agent === it.agent ? it.agent.keys : it.published)[it.compiled.variables.get(row.text) ?? -1] ?? blank,
    ),
  };
}

export function properties(state: LifeState): Makers {
  const being = ofBeing(state);
  return {
    position: being((it) => it.position),
    facing: being((it) => it.facing),
    obstacle: being((it) => state.space.obstacle(it)),
    alive: being((it) => it.isAlive),
    dying: being((it) => it.phase === "dying"),
    health: being((it) => it.health),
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
  const text = (use: Use, index: number, run: Run) => use.at<string>(index)(run);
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
      (at, run, use) =>
        space.within(at, use.at<number>(1)(run), text(use, 2, run)).filter((each) => each.isAlive).length,
    ),
    light: ofPlace((at) => space.light(at)),
    hasDoor: ofPlace((at) => space.hasDoor(at)),
    hasRoof: ofPlace((at) => space.hasRoof(at)),
    waterDepth: ofPlace((at) => space.waterDepth(at)),
    daylight: () => () => space.daylight(),
    hour: () => () => space.hour(),
    date: () => () => space.date(),
    difficulty: () => () => space.difficulty(),
    hasTag: being((it, run, use) => it.hasTag(text(use, 1, run))),
    equipped: being((it, run, use) => itemIn(it, text(use, 1, run))),
    hasMark: being(
      (it, run, use) => it.equipment[slotNamed(text(use, 1, run))]?.marks.includes(text(use, 2, run)) ?? false,
    ),
    itemSlot: item((it) => it.slot),
    itemRank: item((it) => it.rank),
    itemHasTag: item((it, run, use) => it.tags.includes(text(use, 1, run))),
  };
}
