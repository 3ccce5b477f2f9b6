using System;
using System.Collections.Generic;
using System.Linq;
using Deadwood.Internal;

namespace Deadwood
{
    /// <summary>The items, actors, effects and sounds that are in the world.</summary>
    public sealed class Props : LifeSystem
    {
        /// <summary>How far beyond its body a creature notices an item.</summary>
        private const double ItemReach = 1;
        private const double SoundSeconds = 1;
        private const double ExperienceSeconds = 10;

        private readonly IdTable<Prop> all = new IdTable<Prop>();
        private readonly Predicate<Prop> hasEnded;
        private int nextId;

        internal Props(Life life) : base(life, "props") => hasEnded = prop => !Follow(prop) || prop.Until <= Life.Now;

        /// <summary>Oldest first. A loop over them may take any.</summary>
        public IReadOnlyList<Prop> All => all;

        /// <summary>Plays the creature's sound of this name or, if it has none, the asset of this name.</summary>
        public void Play(Being being, string sound, double volume)
        {
            string asset = Life.Own(being).Compiled.Sound(sound) ?? sound;
            var prop = new Prop(PropKind.Sound, asset, volume, being.Position);
            Add(being, being.Id, being.Creature, prop, SoundSeconds, null);
        }

        /// <summary>Puts items on the ground. The source may be null.</summary>
        public void Drop(Being source, Gear gear, double count, Point at)
        {
            Bundle.Named(Life.Items, gear.Item, "item");
            Drop(LastSeen.Of(Life.OwnOrNull(source)), gear, count, at);
        }

        /// <summary>
        /// The nearest item of this name within a creature's reach, the oldest among equals; null if there is none.
        /// </summary>
        public Prop Reachable(Being being, string item)
        {
            Point at = Life.Own(being).Position;
            return all.Where(prop => prop.Gear?.Item == item && IsWithinReach(being, prop))
                .OrderBy(prop => at.DistanceTo(prop.At))
                .FirstOrDefault();
        }

        /// <summary>
        /// Has a creature equip one such item, if there still is one, and drop what it had in that slot.
        /// </summary>
        public void PickUp(Being being, string item, double dropChance)
        {
            Prop prop = Reachable(being, item);
            if (prop == null) return;
            int slot = Gear.SlotNamed(Bundle.Named(Life.Items, item, "item").slot);
            Gear old = being.Equipped[slot];
            Take(prop.Id, 1);
            Life.Condition.Equip(being, slot, prop.Gear.WithDropChance(dropChance));
            if (old != null) Drop(LastSeen.Of(being), old.WithDropChance(-1), 1, being.Position);
        }

        /// <summary>
        /// Takes up to so many of a prop out of the world, as when the game puts an item in an inventory. It returns
        /// what was taken, or null if the prop is gone.
        /// </summary>
        public Prop Take(int id, int count)
        {
            Life.RequireNotThinking();
            if (count < 1) throw new ArgumentException($"The count must be 1 or more, not {count}.");
            Prop prop = all.Find(id);
            if (prop == null || prop.Kind == PropKind.Lease) return null;
            Prop taken = prop.WithAmount(Math.Min(prop.Amount, count));
            prop.Amount -= taken.Amount;
            if (!(prop.Amount > 0)) all.Remove(id);
            return taken;
        }

        internal void PlayIfDefined(Being being, string sound)
        {
            if (being.Compiled.Sound(sound) != null) Play(being, sound, 1);
        }

        internal void Drop(LastSeen source, Loot loot, Point at)
        {
            foreach (KeyValuePair<Gear, double> stack in loot.Stacks) Drop(source, stack.Key, stack.Value, at);
            Add(source, new Prop(PropKind.Experience, "", loot.Experience, at), ExperienceSeconds);
        }

        /// <summary>Makes something appear. A negative life span is for ever.</summary>
        internal void Add(LastSeen source, Prop prop, double lifeSpan, Attachment attachment = null) =>
            Add(source.Being, source.Id, source.Creature, prop, lifeSpan, attachment);

        private void Add(Being source, long id, string creature, Prop prop, double lifeSpan, Attachment attachment)
        {
            if (!(prop.Amount > 0 && prop.At.IsSomewhere && HasRoom(creature, all.Count))) return;
            prop.Id = nextId++;
            prop.Source = id;
            prop.Attachment = attachment;
            prop.From = Life.Now;
            prop.Until = lifeSpan < 0 ? double.PositiveInfinity : Life.Now + Numbers.Micros(lifeSpan);
            all.Put(prop.Id, prop);
            if (prop.Kind == PropKind.Lease) return;
            Life.Reporter.Add(new LifeEvent((EventKind)prop.Kind, source, prop.What, prop.Amount)
            {
                Entity = id,
                Creature = creature,
                At = prop.At,
                Prop = prop
            });
        }

        internal bool HasRoom(string creature, int taken)
        {
            if (taken < SafetyLimit.Props.Max) return true;
            Life.Reporter.ReportLimit(SafetyLimit.Props, SafetyLimit.Props.Max, creature);
            return false;
        }

        internal override void AddTo(LifeVocabulary vocabulary) => new ItemVerbs(Life).AddTo(vocabulary);

        internal override void Run(TickPhase phase)
        {
            if (phase == TickPhase.Effects) OfferItems();
            else if (phase == TickPhase.Follow) Advance();
        }

        internal override object Write() =>
            new JsonObject { ["nextId"] = nextId, ["all"] = all.Select(prop => SavedItems.Write(prop)) };

        /// <summary>An item that the project no longer has is left out.</summary>
        internal override Action Read(Saved section, LoadedBeings beings)
        {
            Prop[] loaded = Array.FindAll(
                section["all"].List(SavedItems.ReadProp),
                prop => prop.Kind != PropKind.Item || Life.Items.ContainsKey(prop.What));
            int savedNextId = section["nextId"].Int(0);
            return () =>
            {
                all.Clear();
                foreach (Prop prop in loaded) all.Put(prop.Id, prop);
                nextId = savedNextId;
            };
        }

        private static bool IsWithinReach(Being being, Prop prop) =>
            being.Position.DistanceTo(prop.At) <= ItemReach + being[Measure.Width] / 2;

        /// <summary>An item that an edit has taken out of the project is ignored.</summary>
        private void Drop(LastSeen source, Gear gear, double count, Point at)
        {
            if (Life.Items.TryGetValue(gear.Item, out ItemRow item))
                Add(source, new Prop(PropKind.Item, gear.Item, count, at) { Gear = gear }, item.lifeSpan);
        }

        /// <summary>Triggers the seesItem reaction of each creature that has an item within its reach.</summary>
        private void OfferItems()
        {
            if (all.Count == 0 || !Life.Content.AnySeesItems) return;
            using (Scratch<Prop> items = all.FindAll(prop => prop.Kind == PropKind.Item))
            {
                foreach (Prop item in items) Offer(item);
            }
        }

        private void Offer(Prop item)
        {
            using (Scratch<Being> near = Life.Entities.LivingWithin(null, item.At, ItemReach + Being.GreatestWidth / 2))
            {
                foreach (Being being in near)
                {
                    bool sees = being.IsAlive && being.Compiled.Reaction("seesItem") != null;
                    if (sees && IsWithinReach(being, item) && all.Find(item.Id) != null) Show(item, being);
                }
            }
        }

        private void Show(Prop item, Being being) =>
            Life.Reactions.Post(being, () => Life.Reactions.Trigger(being, "seesItem", item: item.What));

        /// <summary>Moves attached props, and removes those that have expired or have lost their parent.</summary>
        private void Advance()
        {
            using (Scratch<Prop> ended = all.FindAll(hasEnded))
            {
                foreach (Prop prop in ended)
                {
                    all.Remove(prop.Id);
                    if (LeasedBy(prop) != null) Life.Deaths.Remove(LeasedBy(prop));
                }
            }
        }

        /// <summary>Moves a prop with its parent, and returns whether it should stay.</summary>
        private bool Follow(Prop prop)
        {
            Attachment attachment = prop.Attachment;
            Being leased = LeasedBy(prop);
            Being parent = attachment == null ? null : Life.Find(attachment.Parent);
            if (parent != null && parent.Phase != Phase.Destroying)
            {
                prop.At = LastSeen.Of(parent).OffsetBy(attachment.Offset);
                if (leased != null) leased.Position = prop.At;
            }
            else if (attachment != null)
            {
                prop.Attachment = null;
                if (attachment.GoesWithParent) return false;
            }
            return prop.Kind != PropKind.Lease || leased != null;
        }

        private Being LeasedBy(Prop prop) => prop.Kind == PropKind.Lease ? Life.Find(prop.Source) : null;
    }
}
