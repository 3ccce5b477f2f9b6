import type { ItemRow } from "../../bundle/rows.js";
import type { NodeFactory } from "../../interpreter/code-lookup.js";
import type { Code, Run } from "../../run.js";
import type { Point3, Value } from "../../value.js";
import { say } from "../../watcher.js";
import { entity } from "../../world/reasons.js";
import type { Verbs } from "../../world/world-vocabulary.js";
import type { Being } from "../being.js";
import type { Gear } from "../gear.js";
import { newGear, SLOTS, slotNamed } from "../gear.js";
import { sourceOf } from "../source.js";
import type { Condition } from "../systems/condition.js";
import type { Props } from "../systems/props.js";
import type { VerbMaker } from "./verb-maker.js";
import { ofSubject } from "./verb-maker.js";

const gearIn = (being: Being, slot: Value): Gear | undefined => being.equipment[slotNamed(slot as string)];

/** What trees can name of items, sounds and effects. */
export function itemVerbs(make: VerbMaker, condition: Condition, props: Props): Verbs {
  const { state } = make;
  const ofItem = (read: (item: ItemRow, run: Run, args: readonly Code[]) => Value) =>
    ofSubject((name: string) => state.content.items.get(name), read);

  /** An action that changes the item in a slot, and fails if there is none. */
  function onGear<A>(change: (gear: Gear, args: A) => Gear | undefined): NodeFactory {
    return make.planned<A & { slot: string }>(
      ({ args, who }) => {
        const apply = () => {
          const gear = gearIn(who, args.slot);
          if (gear) condition.equip(who, slotNamed(args.slot), change(gear, args));
        };
        return gearIn(who, args.slot) && apply;
      },
      ({ args, who }) => say("{0} has nothing in the slot `{1}`", entity(who.id), args.slot),
    );
  }

  return {
    nodes: {
      equip: make.planned<{ item: string; slot?: string; dropChance?: number }>(({ args, who }) => {
        const type = state.content.item(args.item);
        return () => condition.equip(who, slotNamed(args.slot ?? type.slot), newGear(type.name, args.dropChance));
      }),
      unequip: onGear(() => undefined),
      wearItem: onGear<{ amount: number }>((gear, { amount }) => {
        const durability = state.content.items.get(gear.item)?.durability ?? 0;
        if (durability === 0) return gear;
        const wear = gear.wear + amount;
        return wear >= durability ? undefined : { ...gear, wear };
      }),
      markItem: onGear<{ mark: string }>((gear, { mark }) => ({
        ...gear,
        marks: Array.from(new Set([...gear.marks, mark])).sort(),
      })),
      dropItem: make.planned<{ item: string; count: number }>(({ args, self }) => {
        const gear = newGear(state.content.item(args.item).name);
        return () => props.drop(self, gear, Math.trunc(args.count), self.at);
      }),
      pickUp: make.planned<{ item: string; dropChance?: number }>(
        ({ args, self }) =>
          props.reachable(self, args.item) && (() => props.pickUp(self, args.item, args.dropChance ?? -1)),
        ({ args }) => say("No {0} lies within a metre of its body", args.item),
      ),
      playSound: make.action<{ sound: string; volume: number }>(({ args, self }) =>
        props.play(self, args.sound, args.volume),
      ),
      showEffect: make.action<{ asset: string; at: Point3; seconds: number }>(
        ({ args: { asset, at, seconds }, self }) =>
          props.show(sourceOf(self), { kind: "effect", what: asset, amount: 1, at, lifeSpan: seconds }),
      ),
    },
    properties: Object.fromEntries(SLOTS.map((slot) => [slot, make.ofBeing((it) => gearIn(it, slot)?.item ?? "")])),
    functions: {
      equipped: make.ofBeing((it, run, [, slot]) => gearIn(it, slot(run))?.item ?? ""),
      hasMark: make.ofBeing(
        (it, run, [, slot, mark]) => gearIn(it, slot(run))?.marks.includes(mark(run) as string) ?? false,
      ),
      itemSlot: ofItem((item) => item.slot),
      itemRank: ofItem((item) => item.rank),
      itemHasTag: ofItem((item, run, [, tag]) => item.tags.includes(tag(run) as string)),
    },
  };
}
