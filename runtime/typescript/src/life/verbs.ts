import type { NodeFactory } from "../interpreter/code-lookup.js";
import { named } from "../names.js";
import type { Run } from "../run.js";
import { type Status, statusOf } from "../status.js";
import { distance, isSomewhere, NONE, type Point, type Value } from "../value.js";
import { type Being, type Gear, newGear, slotNamed } from "./being.js";
import type { Births } from "./births.js";
import type { Combat } from "./combat.js";
import type { Condition } from "./condition.js";
import type { Deaths } from "./deaths.js";
import type { LifeState } from "./life-state.js";
import type { Props } from "./props.js";
import type { Riding } from "./riding.js";
import { selfOf } from "./space-nodes.js";

/** The systems through which actions change the world. */
interface Systems {
  readonly births: Births;
  readonly combat: Combat;
  readonly condition: Condition;
  readonly deaths: Deaths;
  readonly props: Props;
  readonly riding: Riding;
}

/** An action whose change is made later, by `Life.order`. Its arguments are all read when its node runs. */
interface DeferredAction<A> {
  readonly args: A;
  readonly self: Being;
  /** The creature that it affects: the creature itself, unless the node names another. */
  readonly who: Being;
  /** Wraps a spawn so that it writes the spawned creature to the key `into`, which holds none until then. */
  storingSpawned(birth: () => Being | undefined): () => void;
}

/** The change to make, or false for failure. */
type Plan = (() => void) | false | undefined;

/** The actions that change a creature. Each is planned when its node runs, and takes effect as `Life.order` says. */
export function verbs(state: LifeState, systems: Systems): Readonly<Record<string, NodeFactory>> {
  const { space } = state;
  const { births, combat, condition, deaths, props, riding } = systems;
  const item = (name: string) => named(state.items, name, "item");
  const kind = (name: string) => named(state.creatures, name, "creature").row.name;

  function verb<A>(plan: (action: DeferredAction<A>) => Plan): NodeFactory {
    return (site) => {
      const codes = Array.from(site.node.data.arguments.keys(), (name) => [name, site.argument<Value>(name)] as const);
      const into = site.slot("into");
      const storingSpawned = ({ agent }: Run, birth: () => Being | undefined) => {
        if (into) agent.write(into, NONE);
        return () => {
          const born = birth();
          if (into && born) agent.write(into, born.id);
        };
      };
      const tick = (run: Run): Status => {
        const args = Object.fromEntries(codes.map(([name, code]) => [name, code(run)]));
        const self = selfOf(run);
        const who = state.find((args.who as number | undefined) ?? self.id);
        const change =
          who && plan({ args: args as A, self, who, storingSpawned: (birth) => storingSpawned(run, birth) });
        if (change) state.order(self, change);
        return statusOf(Boolean(change));
      };
      return { tick };
    };
  }

  /** A verb that changes the item in a slot, and fails if there is none. */
  function onGear<A>(change: (gear: Gear, args: A) => Gear | undefined): NodeFactory {
    return verb<A & { slot: string }>(({ args, who }) => {
      const slot = slotNamed(args.slot);
      const apply = () => {
        const gear = who.equipment[slot];
        if (gear) condition.equip(who, slot, change(gear, args));
      };
      return who.equipment[slot] && apply;
    });
  }

  return {
    attack: verb<{ target: number; damage: number; reach: number }>(({ args, self }) => {
      const victim = state.find(args.target);
      if (!victim?.isAlive || distance(self.position, victim.position) > args.reach || !space.canSee(self, victim))
        return false;
      space.face(self, victim.position);
      return () => combat.hurt(victim, self, args.damage, "attack");
    }),
    push: verb<{ from: Point; distance: number }>(({ args, who }) => {
      const far = distance(args.from, who.position);
      const [dx, dy, scale] = [who.position.x - args.from.x, who.position.y - args.from.y, args.distance / far];
      return far > 0 && Number.isFinite(far) && (() => space.push(who, dx * scale, dy * scale));
    }),
    breakDoor: verb<{ at: Point }>(
      ({ args: { at } }) => isSomewhere(at) && space.hasDoor(at) && (() => space.breakDoor(at)),
    ),
    damage: verb<{ amount: number; cause: string; by: number }>(({ args, who }) => {
      const attacker = args.by === who.id ? undefined : state.find(args.by);
      return who.isAlive && (() => combat.hurt(who, attacker, args.amount, args.cause));
    }),
    heal: verb<{ amount: number }>(
      ({ args, who }) =>
        () =>
          combat.heal(who, args.amount),
    ),
    ignite: verb<{ seconds: number; damage: number; by: number }>(({ args, who }) => {
      const attacker = state.find(args.by);
      return () => combat.ignite(who, args.seconds, args.damage, attacker);
    }),
    suicide: verb(
      ({ who }) =>
        () =>
          deaths.suicide(who),
    ),
    despawn: verb(
      ({ who }) =>
        () =>
          deaths.remove(who),
    ),
    spawn: verb<{ creature: string; at: Point; rule?: string }>(
      ({ args: { creature, at, rule, ...starts }, self, storingSpawned }) => {
        const name = kind(creature);
        const prepare = (born: Being) => {
          born.turn(self.facing.x, self.facing.y);
          for (const [variable, value] of Object.entries<Value>(starts))
            if (born.compiled.variables.has(variable)) condition.set(born, variable, value);
        };
        return (
          isSomewhere(at) &&
          (space.canStand(at, 0) || distance(self.position, at) === 0) &&
          storingSpawned(() => births.spawn(name, at, { rule, prepare }))
        );
      },
    ),
    convert: verb<{ creature: string; keep?: string[]; keepItems: boolean }>(({ args, who, storingSpawned }) => {
      const name = kind(args.creature);
      return storingSpawned(() => births.convert(who, name, args.keep ?? [], args.keepItems));
    }),
    setOn: verb<{ variable: string; value: Value }>(
      ({ args: { variable, value }, who }) =>
        who.compiled.variables.has(variable) && (() => condition.set(who, variable, value)),
    ),
    addModifier: verb<{ name: string; attribute: string; operation: string; amount: number; stack: boolean }>(
      ({ args: { name, attribute, operation, amount, stack }, who }) =>
        () =>
          condition.addModifier(who, { name, attribute, operation, amount }, stack),
    ),
    removeModifier: verb<{ name: string; attribute: string }>(
      ({ args, who }) =>
        () =>
          condition.removeModifier(who, args.name, args.attribute),
    ),
    mount: verb(({ self, who }) => riding.canMount(self, who) && (() => riding.mount(self, who))),
    dismount: verb(
      ({ self }) =>
        () =>
          riding.dismount(self),
    ),
    equip: verb<{ item: string; slot?: string; dropChance?: number }>(({ args, who }) => {
      const type = item(args.item);
      return () => condition.equip(who, slotNamed(args.slot ?? type.slot), newGear(type.name, args.dropChance));
    }),
    unequip: onGear(() => undefined),
    wearItem: onGear<{ amount: number }>((gear, { amount }) => {
      const { durability } = item(gear.item);
      if (durability === 0) return gear;
      const wear = gear.wear + amount;
      return wear >= durability ? undefined : { ...gear, wear };
    }),
    markItem: onGear<{ mark: string }>((gear, { mark }) => ({
      ...gear,
      marks: Array.from(new Set([...gear.marks, mark])).sort(),
    })),
    dropItem: verb<{ item: string; count: number }>(({ args, self }) => {
      const gear = newGear(item(args.item).name);
      return () => props.drop(self, gear, args.count, self.position);
    }),
    pickUp: verb<{ item: string; dropChance?: number }>(
      ({ args, self }) =>
        props.reachable(self, args.item) && (() => props.pickUp(self, args.item, args.dropChance ?? -1)),
    ),
    playSound: verb<{ sound: string; volume: number }>(
      ({ args, self }) =>
        () =>
          props.play(self, args.sound, args.volume),
    ),
    showEffect: verb<{ asset: string; at: Point; seconds: number }>(
      ({ args, self }) =>
        () =>
          props.show(self, "effect", args.asset, 1, args.at, args.seconds),
    ),
  };
}
