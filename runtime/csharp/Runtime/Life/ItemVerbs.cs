using System;
using System.Linq;

namespace Deadwood
{
    /// <summary>What trees can name of items, sounds and effects.</summary>
    internal sealed class ItemVerbs
    {
        private readonly Life life;

        public ItemVerbs(Life life) => this.life = life;

        public void AddTo(LifeVocabulary vocabulary)
        {
            vocabulary.Verb("equip", Equip);
            vocabulary.Verb("unequip", it => OnGear(it, gear => null), EmptySlot);
            vocabulary.Verb("wearItem", it => OnGear(it, gear => WithWear(gear, it["amount"].Number)), EmptySlot);
            vocabulary.Verb("markItem", it => OnGear(it, gear => WithMark(gear, it["mark"].Text)), EmptySlot);
            vocabulary.Verb("dropItem", DropItem);
            vocabulary.Verb(
                "pickUp", PickUp, it => new Message("No {0} lies within a metre of its body", it["item"].Text));
            vocabulary.Change("playSound", it => life.Props.Play(it.Self, it["sound"].Text, it["volume"].Number));
            vocabulary.Change("showEffect", it => life.Props.Add(
                LastSeen.Of(it.Self), new Prop(PropKind.Effect, it["asset"].Text, 1, it["at"].Point),
                it["seconds"].Number));

            foreach (string slot in Gear.Slots)
            {
                int index = Gear.SlotNamed(slot);
                vocabulary.Property(slot, it => it.Equipped[index]?.Item ?? "");
            }
            vocabulary.Function("equipped", (it, use, run) => GearIn(it, use[1].Text(run))?.Item ?? "");
            vocabulary.Function(
                "hasMark", (it, use, run) => GearIn(it, use[1].Text(run))?.Marks.Contains(use[2].Text(run)) ?? false);
            vocabulary.All.Functions["itemSlot"] = OfItem((it, use, run) => it.slot);
            vocabulary.All.Functions["itemRank"] = OfItem((it, use, run) => it.rank);
            vocabulary.All.Functions["itemHasTag"] = OfItem((it, use, run) => it.tags.Contains(use[1].Text(run)));
        }

        private static Gear GearIn(Being being, string slot) => being.Equipped[Gear.SlotNamed(slot)];

        private static Gear WithMark(Gear gear, string mark) => new Gear(
            gear.Item, gear.DropChance, gear.Wear,
            gear.Marks.Union(new[] { mark }).OrderBy(each => each, StringComparer.Ordinal).ToArray());

        private static Message EmptySlot(DeferredAction it) =>
            new Message("{0} has nothing in the slot `{1}`", Reasons.Who(it.Who.Id), it["slot"].Text);

        private Action PickUp(DeferredAction it) => LifeVocabulary.If(
            life.Props.Reachable(it.Self, it["item"].Text) != null,
            () => life.Props.PickUp(it.Self, it["item"].Text, it.Or("dropChance", -1).Number));

        private Action Equip(DeferredAction it)
        {
            ItemRow item = ItemOf(it);
            var gear = new Gear(item.name, it.Or("dropChance", -1).Number);
            return () => life.Condition.Equip(it.Who, Gear.SlotNamed(it.Or("slot", item.slot).Text), gear);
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
            return LifeVocabulary.If(it.Who.Equipped[slot] != null, () =>
            {
                if (it.Who.Equipped[slot] != null) life.Condition.Equip(it.Who, slot, change(it.Who.Equipped[slot]));
            });
        }

        private Gear WithWear(Gear gear, double amount)
        {
            if (!life.Items.TryGetValue(gear.Item, out ItemRow item) || item.durability == 0) return gear;
            double wear = gear.Wear + amount;
            return wear >= item.durability ? null : new Gear(gear.Item, gear.DropChance, wear, gear.Marks);
        }

        private ItemRow ItemOf(DeferredAction it) => Bundle.Named(life.Items, it["item"].Text, "item");

        private CodeFactory OfItem(Func<ItemRow, Use, Run, Value> read) =>
            use => run => life.Items.TryGetValue(use[0].Text(run), out ItemRow item) ? read(item, use, run) : use.Blank;
    }
}
