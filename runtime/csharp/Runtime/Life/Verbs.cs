using System;
using System.Collections.Generic;
using System.Linq;

namespace Deadwood
{
    /// <summary>
    /// The actions that change a creature. Each is planned when its node runs, and takes effect as Life.Order says.
    /// </summary>
    internal sealed class Verbs
    {
        private readonly Life life;
        private readonly ISpace space;

        public Verbs(Life life)
        {
            this.life = life;
            space = life.Space;
        }

        /// <summary>Gives the change to make, or null for failure.</summary>
        private delegate Action Plan(DeferredAction action);

        public void AddTo(Dictionary<string, Func<Site, NodeCode>> all)
        {
            var plans = new Dictionary<string, Plan>
            {
                ["attack"] = Attack,
                ["push"] = Push,
                ["breakDoor"] = it => If(
                    it["at"].Point.IsSomewhere && space.HasDoor(it["at"].Point), () => space.BreakDoor(it["at"].Point)),
                ["damage"] = Damage,
                ["heal"] = it => () => life.Combat.Heal(it.Who, it["amount"].Number),
                ["ignite"] = Ignite,
                ["suicide"] = it => () => life.Deaths.Suicide(it.Who),
                ["despawn"] = it => () => life.Deaths.Remove(it.Who),
                ["spawn"] = Spawn,
                ["convert"] = Convert,
                ["setOn"] = it =>
                    If(it.Who.Compiled.Variables.ContainsKey(it["variable"].Text),
                       () => life.Condition.Set(it.Who, it["variable"].Text, it["value"])),
                ["addModifier"] = it => () => life.Condition.AddModifier(
                    it.Who, it["name"].Text, it["attribute"].Text, it["operation"].Text, it["amount"].Number,
                    it["stack"].Bool),
                ["removeModifier"] = it => () =>
                    life.Condition.RemoveModifier(it.Who, it["name"].Text, it["attribute"].Text),
                ["mount"] = it => If(life.Riding.CanMount(it.Self, it.Who), () => life.Riding.Mount(it.Self, it.Who)),
                ["dismount"] = it => () => life.Riding.Dismount(it.Self),
                ["equip"] = Equip,
                ["unequip"] = it => OnGear(it, gear => null),
                ["wearItem"] = it => OnGear(it, gear => WithWear(gear, it["amount"].Number)),
                ["markItem"] = it => OnGear(it, gear => WithMark(gear, it["mark"].Text)),
                ["dropItem"] = DropItem,
                ["pickUp"] = it =>
                    If(life.Props.Reachable(it.Self, it["item"].Text) != null,
                       () => life.Props.PickUp(it.Self, it["item"].Text, it.Or("dropChance", -1).Number)),
                ["playSound"] = it => () => life.Props.Play(it.Self, it["sound"].Text, it["volume"].Number),
                ["showEffect"] = it => () => life.Props.Add(
                    it.Self, new Prop(PropKind.Effect, it["asset"].Text, 1, it["at"].Point), it["seconds"].Number),
            };
            foreach (string name in plans.Keys) all[name] = site => Verb(site, plans[name]);
        }

        private static Action If(bool possible, Action change) => possible ? change : null;

        private static Gear WithMark(Gear gear, string mark) => new Gear(
            gear.Item, gear.DropChance, gear.Wear,
            gear.Marks.Union(new[] { mark }).OrderBy(each => each, StringComparer.Ordinal).ToArray());

        private NodeCode Verb(Site site, Plan plan)
        {
            string[] names = Array.ConvertAll(site.Compiled.Data.Arguments, each => each.Key);
            Slot into = site.Key("into");
            return NodeCode.Instant(run =>
            {
                var action = new DeferredAction
                {
                    Self = SpaceNodes.Self(run),
                    Into = into,
                    Arguments = names.ToDictionary(name => name, name => site[name](run))
                };
                action.Who = life.Find(action.Or("who", action.Self.Id).Entity);
                Action change = action.Who == null ? null : plan(action);
                if (change != null) life.Order(action.Self, change);
                return change != null;
            });
        }

        private Action Attack(DeferredAction it)
        {
            Being victim = life.Find(it["target"].Entity);
            if (victim == null || !victim.IsAlive || it.Self.Position.DistanceTo(victim.Position) > it["reach"].Number
                || !space.CanSee(it.Self, victim))
                return null;
            space.Face(it.Self, victim.Position);
            return () => life.Combat.Hurt(victim, it.Self, it["damage"].Number, "attack");
        }

        private Action Push(DeferredAction it)
        {
            Point away = it.Who.Position - it["from"].Point;
            return If(
                away.Length > 0 && Numbers.IsFinite(away.Length),
                () => space.Push(it.Who, away * (it["distance"].Number / away.Length)));
        }

        private Action Damage(DeferredAction it)
        {
            Being attacker = it["by"].Entity == it.Who.Id ? null : life.Find(it["by"].Entity);
            return If(it.Who.IsAlive, () => life.Combat.Hurt(it.Who, attacker, it["amount"].Number, it["cause"].Text));
        }

        private Action Ignite(DeferredAction it)
        {
            Being attacker = life.Find(it.Or("by", Value.None).Entity);
            return () => life.Combat.Ignite(it.Who, it["seconds"].Number, it["damage"].Number, attacker);
        }

        private Action Spawn(DeferredAction it)
        {
            string creature = CreatureOf(it);
            Point at = it["at"].Point;
            bool fits = at.IsSomewhere && (space.CanStand(at, 0) || it.Self.Position.DistanceTo(at) == 0);
            Action<Being> prepare = born =>
            {
                born.Turn(it.Self.Facing);
                foreach (string name in it.Arguments.Keys)
                {
                    if (name == "creature" || name == "at" || name == "rule") continue;
                    if (born.Compiled.Variables.ContainsKey(name)) life.Condition.Set(born, name, it[name]);
                }
            };
            if (!fits) return null;
            return it.StoringSpawned(() => life.Births.Spawn(creature, at, it.Or("rule", "").Text, prepare));
        }

        private Action Convert(DeferredAction it)
        {
            string creature = CreatureOf(it);
            IEnumerable<string> keep = it.Or("keep", Array.Empty<Value>()).List.Select(each => each.Text);
            return it.StoringSpawned(() => life.Births.Convert(it.Who, creature, keep, it["keepItems"].Bool));
        }

        private Action Equip(DeferredAction it)
        {
            ItemRow item = ItemOf(it);
            return () => life.Condition.Equip(
                       it.Who, Gear.SlotNamed(it.Or("slot", item.slot).Text),
                       new Gear(item.name, it.Or("dropChance", -1).Number));
        }

        private Action DropItem(DeferredAction it)
        {
            var gear = new Gear(ItemOf(it).name);
            return () => life.Props.Drop(it.Self, gear, it["count"].Number, it.Self.Position);
        }

        /// <summary>Changes the item in a slot, and fails if there is none.</summary>
        private Action OnGear(DeferredAction it, Func<Gear, Gear> change)
        {
            int slot = Gear.SlotNamed(it["slot"].Text);
            return If(it.Who.Equipped[slot] != null, () =>
            {
                if (it.Who.Equipped[slot] != null) life.Condition.Equip(it.Who, slot, change(it.Who.Equipped[slot]));
            });
        }

        private Gear WithWear(Gear gear, double amount)
        {
            double durability = life.Items[gear.Item].durability;
            if (durability == 0) return gear;
            double wear = gear.Wear + amount;
            return wear >= durability ? null : new Gear(gear.Item, gear.DropChance, wear, gear.Marks);
        }

        private string CreatureOf(DeferredAction it) =>
            Bundle.Named(life.Content.Creatures, it["creature"].Text, "creature").Row.name;

        private ItemRow ItemOf(DeferredAction it) => Bundle.Named(life.Items, it["item"].Text, "item");

        /// <summary>
        /// An action whose change is made later, by Life.Order. Its arguments are all read when its node runs.
        /// </summary>
        private sealed class DeferredAction
        {
            /// <summary>Who is the creature that it affects: Self, unless the node names another.</summary>
            public Being Self, Who;
            public Dictionary<string, Value> Arguments;
            public Slot Into;

            public Value this[string name] => Arguments[name];

            public Value Or(string name, Value otherwise) =>
                Arguments.TryGetValue(name, out Value given) ? given : otherwise;

            /// <summary>
            /// Wraps a spawn so that it writes the spawned creature to the key Into, which holds none until then.
            /// </summary>
            public Action StoringSpawned(Func<Being> birth)
            {
                if (Into != null) Self.Agent.Memory.Write(Into, Value.None);
                return () =>
                {
                    Being born = birth();
                    if (Into != null && born != null) Self.Agent.Memory.Write(Into, born.Id);
                };
            }
        }
    }
}
