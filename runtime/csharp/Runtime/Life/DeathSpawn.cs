using System.Linq;
using Deadwood.Internal;

namespace Deadwood
{
    /// <summary>Which of a death config's four lists an entry is in.</summary>
    internal enum DeathSpawnKind { Actor, Effect, Sound, Loot }

    /// <summary>
    /// An enabled entry of a death config. Its times are seconds. What its list lacks has the default of the other
    /// lists.
    /// </summary>
    internal sealed class DeathSpawn
    {
        public DeathSpawnKind Kind;

        /// <summary>Its place in its list.</summary>
        public int Index;

        /// <summary>The creature, asset or loot table.</summary>
        public string What;
        public Point Offset;
        public int Quantity = 1;
        public double Delay, LifeSpan = 5, Volume = 1;
        public bool IsAttached, GoesWithParent = true;

        private bool isEnabled = true;

        /// <summary>A name with a slash is one of the game's assets, and any other is a creature.</summary>
        public bool IsCreature => Kind == DeathSpawnKind.Actor && !What.Contains('/');

        public static DeathSpawn[] AllOf(DeathRow death) => death.spawnActor.Select(OfActor)
            .Concat(death.spawnFx.Select(OfEffect))
            .Concat(death.playSound.Select(OfSound))
            .Concat(death.spawnLoot.Select(OfLoot))
            .Where(entry => entry.isEnabled)
            .ToArray();

        public static DeathSpawn Read(Saved saved) => new DeathSpawn
        {
            Kind = saved["kind"].OneOf<DeathSpawnKind>(),
            Index = saved["index"].Int(0),
            What = saved["what"].Text(),
            Offset = saved["offset"].Point(),
            Delay = saved["delay"].Number(),
            Quantity = saved["quantity"].Int(0),
            LifeSpan = saved["lifeSpan"].Number(),
            IsAttached = saved["attached"].Flag(),
            GoesWithParent = saved["despawnWithParent"].Flag(),
            Volume = saved["volume"].Number()
        };

        public JsonObject ToJson() => new JsonObject
        {
            ["kind"] = Kind.ToString().ToLowerInvariant(),
            ["index"] = Index,
            ["what"] = What,
            ["offset"] = Offset,
            ["delay"] = Delay,
            ["quantity"] = Quantity,
            ["lifeSpan"] = LifeSpan,
            ["attached"] = IsAttached,
            ["despawnWithParent"] = GoesWithParent,
            ["volume"] = Volume
        };

        private static DeathSpawn OfActor(DeathSpawnActorRow row, int index) => new DeathSpawn
        {
            Kind = DeathSpawnKind.Actor,
            Index = index,
            isEnabled = row.enable,
            What = row.what,
            Quantity = row.quantity,
            Offset = row.offset,
            Delay = row.delay,
            LifeSpan = row.lifeSpan,
            IsAttached = row.attached,
            GoesWithParent = row.despawnWithParent
        };

        private static DeathSpawn OfEffect(DeathSpawnFxRow row, int index) => new DeathSpawn
        {
            Kind = DeathSpawnKind.Effect,
            Index = index,
            isEnabled = row.enable,
            What = row.asset,
            Quantity = row.quantity,
            Offset = row.offset,
            Delay = row.delay,
            LifeSpan = row.lifeSpan,
            IsAttached = row.attached,
            GoesWithParent = row.despawnWithParent
        };

        private static DeathSpawn OfSound(DeathPlaySoundRow row, int index) => new DeathSpawn
        {
            Kind = DeathSpawnKind.Sound,
            Index = index,
            isEnabled = row.enable,
            What = row.asset,
            Volume = row.volume,
            Offset = row.offset,
            Delay = row.delay,
            LifeSpan = row.lifeSpan
        };

        private static DeathSpawn OfLoot(DeathSpawnLootRow row, int index) => new DeathSpawn
        {
            Kind = DeathSpawnKind.Loot,
            Index = index,
            isEnabled = row.enable,
            What = row.table,
            Offset = row.offset,
            Delay = row.delay
        };
    }
}
