using System.Collections.Generic;
using System.Linq;

namespace Deadwood
{
    /// <summary>The items, actors, effects and sounds that are in the world.</summary>
    public sealed class Props
    {
        /// <summary>How far beyond its body a creature notices an item.</summary>
        private const double ItemReach = 1;
        private const double WidestBody = 4;
        private const double SoundSeconds = 1;
        private const double ExperienceSeconds = 10;

        private readonly Life life;
        private readonly List<Prop> all = new List<Prop>();
        private int nextId;

        internal Props(Life life) => this.life = life;

        /// <summary>Oldest first.</summary>
        public IReadOnlyList<Prop> All => all;

        /// <summary>Plays the creature's sound of this name or, if it has none, the asset of this name.</summary>
        public void Play(Being being, string sound, double volume) => Add(
            being,
            new Prop(PropKind.Sound, being.Compiled.Sound(sound) ?? sound, volume, being.Position),
            SoundSeconds);

        /// <summary>Puts items on the ground. The source may be null.</summary>
        public void Drop(Being source, Gear gear, double count, Point at) =>
            Add(source, new Prop(PropKind.Item, gear.Item, count, at) { Gear = gear },
                Bundle.Named(life.Items, gear.Item, "item").lifeSpan);

        /// <summary>
        /// The nearest item of this name within a creature's reach, the oldest among equals; null if there is none.
        /// </summary>
        public Prop Reachable(Being being, string item) =>
            all.Where(prop => prop.Gear?.Item == item && IsWithinReach(being, prop))
                .OrderBy(prop => being.Position.DistanceTo(prop.At))
                .FirstOrDefault();

        /// <summary>
        /// Has a creature equip one such item, if there still is one, and drop what it had in that slot.
        /// </summary>
        public void PickUp(Being being, string item, double dropChance)
        {
            Prop prop = Reachable(being, item);
            if (prop == null) return;
            int slot = Gear.SlotNamed(life.Items[item].slot);
            Gear old = being.Equipped[slot];
            if (--prop.Amount <= 0) all.Remove(prop);
            life.Condition.Equip(being, slot, prop.Gear.WithDropChance(dropChance));
            if (old != null) Drop(being, old.WithDropChance(-1), 1, being.Position);
        }

        internal void PlayIfDefined(Being being, string sound)
        {
            if (being.Compiled.Sound(sound) != null) Play(being, sound, 1);
        }

        internal void Drop(Being source, Loot loot, Point at)
        {
            foreach (KeyValuePair<Gear, double> stack in loot.Stacks) Drop(source, stack.Key, stack.Value, at);
            Add(source, new Prop(PropKind.Experience, "", loot.Experience, at), ExperienceSeconds);
        }

        /// <summary>Makes something appear. A negative life span is for ever.</summary>
        internal void Add(Being source, Prop prop, double lifeSpan)
        {
            if (!(prop.Amount > 0 && prop.At.IsSomewhere && HasRoom(all.Count))) return;
            prop.Id = nextId++;
            prop.Source = source?.Id ?? Value.None;
            prop.Until = lifeSpan < 0 ? double.PositiveInfinity : life.Now + Numbers.Micros(lifeSpan);
            all.Add(prop);
            if (prop.Kind != PropKind.Lease)
                life.Reporter.Add(new LifeEvent((EventKind)prop.Kind, source, prop.What, prop.Amount) { At = prop.At });
        }

        internal bool HasRoom(int taken)
        {
            if (taken >= SafetyLimit.Props.Max) life.Reporter.ReportLimit(SafetyLimit.Props, SafetyLimit.Props.Max);
            return taken < SafetyLimit.Props.Max;
        }

        /// <summary>Triggers the seesItem reaction of each creature that has an item within its reach.</summary>
        internal void OfferItems()
        {
            foreach (Prop prop in all.FindAll(each => each.Kind == PropKind.Item))
            {
                foreach (Being being in life.Space.Within(prop.At, ItemReach + WidestBody / 2, ""))
                {
                    if (being.IsAlive && being.Compiled.Reaction("seesItem") != null && IsWithinReach(being, prop)
                        && prop.Amount > 0)
                    {
                        life.Reactions.Post(() => life.Reactions.Trigger(being, "seesItem", item: prop.What));
                    }
                }
            }
        }

        /// <summary>Moves attached props, and removes those that have expired or have lost their parent.</summary>
        internal void Advance()
        {
            foreach (Prop prop in all.FindAll(each => !Follow(each) || each.Until <= life.Now))
            {
                all.Remove(prop);
                if (LeasedBy(prop) != null) life.Deaths.Remove(LeasedBy(prop));
            }
        }

        private static bool IsWithinReach(Being being, Prop prop) =>
            being.Position.DistanceTo(prop.At) <= ItemReach + being[Measure.Width] / 2;

        /// <summary>Moves a prop with its parent, and returns whether it should stay.</summary>
        private bool Follow(Prop prop)
        {
            Attachment attachment = prop.Attachment;
            Being leased = LeasedBy(prop);
            Being parent = attachment == null ? null : life.Find(attachment.Parent);
            if (parent != null && parent.Phase != Phase.Destroying)
            {
                prop.At = Attachment.OffsetFrom(parent.Position, parent.Facing, attachment.Offset);
                if (leased != null) leased.Position = prop.At;
            }
            else if (attachment != null)
            {
                prop.Attachment = null;
                if (attachment.GoesWithParent) return false;
            }
            return prop.Kind != PropKind.Lease || leased != null;
        }

        private Being LeasedBy(Prop prop) => prop.Kind == PropKind.Lease ? life.Find(prop.Source) : null;
    }
}
