using System.Linq;

namespace Deadwood
{
    /// <summary>Gear, loot and props as a save holds them.</summary>
    internal static class SavedItems
    {
        public static JsonObject Write(Gear gear) => new JsonObject
        {
            ["item"] = gear.Item,
            ["wear"] = gear.Wear,
            ["dropChance"] = gear.DropChance,
            ["marks"] = gear.Marks
        };

        public static Gear ReadGear(Saved saved) => new Gear(
            saved["item"].Text(), saved["dropChance"].Number(), saved["wear"].Number(),
            saved["marks"].List(mark => mark.Text()));

        public static JsonObject Write(Loot loot) => new JsonObject
        {
            ["stacks"] = loot.Stacks.Select(stack =>
            {
                JsonObject saved = Write(stack.Key);
                saved["count"] = stack.Value;
                return saved;
            }),
            ["experience"] = loot.Experience,
            ["stripped"] = loot.Stripped
        };

        public static Loot ReadLoot(Saved saved)
        {
            var loot = new Loot();
            foreach (Saved stack in saved["stacks"].Items()) loot.Add(ReadGear(stack), stack["count"].Int());
            loot.Experience = saved["experience"].Int();
            loot.Stripped = saved["stripped"].List(slot => slot.OneOf(Gear.Slots));
            return loot;
        }

        public static JsonObject Write(Prop prop) => new JsonObject
        {
            ["id"] = prop.Id,
            ["kind"] = prop.Kind.ToString().ToLowerInvariant(),
            ["what"] = prop.What,
            ["amount"] = prop.Amount,
            ["at"] = prop.At,
            ["from"] = prop.From,
            ["until"] = double.IsInfinity(prop.Until) ? null : (object)prop.Until,
            ["source"] = EntityIds.ToJson(prop.Source),
            ["tie"] = prop.Attachment == null ? null : Write(prop.Attachment),
            ["gear"] = prop.Gear == null ? null : Write(prop.Gear)
        };

        public static Prop ReadProp(Saved saved)
        {
            PropKind kind = saved["kind"].OneOf<PropKind>();
            return new Prop(kind, saved["what"].Text(), saved["amount"].Number(), saved["at"].Point())
            {
                Id = saved["id"].Int(0),
                From = saved["from"].Whole(),
                Until = saved["until"].IsPresent ? saved["until"].Whole() : double.PositiveInfinity,
                Source = saved["source"].Entity(),
                Attachment = saved["tie"].IsPresent ? ReadAttachment(saved["tie"]) : null,
                Gear = kind == PropKind.Item ? ReadGear(saved["gear"]) : null
            };
        }

        private static JsonObject Write(Attachment attachment) => new JsonObject
        {
            ["parent"] = EntityIds.ToJson(attachment.Parent),
            ["offset"] = attachment.Offset,
            ["goesWithParent"] = attachment.GoesWithParent
        };

        private static Attachment ReadAttachment(Saved saved) => new Attachment
        {
            Parent = saved["parent"].Id(),
            Offset = saved["offset"].Point(),
            GoesWithParent = saved["goesWithParent"].Flag()
        };
    }
}
