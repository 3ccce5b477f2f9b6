using System.Collections.Generic;
using System.Linq;
using Deadwood.Internal;

namespace Deadwood
{
    /// <summary>What an entry of a death config makes appear.</summary>
    internal enum DeathSpawnKind { Creature, Actor, Effect, Sound, Loot }

    /// <summary>An enabled entry of one of a death config's four lists. Its times are seconds.</summary>
    internal sealed class DeathSpawn
    {
        public DeathSpawnKind Kind;

        /// <summary>The creature, asset or loot table.</summary>
        public string What;

        /// <summary>A loot entry's place in its list.</summary>
        public int Index;

        /// <summary>How many, or a sound's volume.</summary>
        public double Amount;

        public Point Offset;
        public double Delay, LifeSpan;
        public bool IsAttached, GoesWithParent;

        public static DeathSpawn[] AllOf(DeathRow death)
        {
            var all = new List<DeathSpawn>();
            all.AddRange(death.spawnActor.Where(row => row.enable).Select(Of));
            all.AddRange(death.spawnFx.Where(row => row.enable).Select(Of));
            all.AddRange(death.playSound.Where(row => row.enable).Select(Of));
            for (int i = 0; i < death.spawnLoot.Length; i++)
            {
                if (death.spawnLoot[i].enable) all.Add(Of(death.spawnLoot[i], i));
            }
            return all.ToArray();
        }

        /// <summary>A name with a slash is one of the game's assets, and any other is a creature.</summary>
        private static DeathSpawn Of(DeathSpawnActorRow row) => new DeathSpawn
        {
            Kind = row.what.Contains('/') ? DeathSpawnKind.Actor : DeathSpawnKind.Creature,
            What = row.what,
            Amount = row.quantity,
            Offset = row.offset,
            Delay = row.delay,
            LifeSpan = row.lifeSpan,
            IsAttached = row.attached,
            GoesWithParent = row.despawnWithParent
        };

        private static DeathSpawn Of(DeathSpawnFxRow row) => new DeathSpawn
        {
            Kind = DeathSpawnKind.Effect,
            What = row.asset,
            Amount = row.quantity,
            Offset = row.offset,
            Delay = row.delay,
            LifeSpan = row.lifeSpan,
            IsAttached = row.attached,
            GoesWithParent = row.despawnWithParent
        };

        private static DeathSpawn Of(DeathPlaySoundRow row) => new DeathSpawn
        {
            Kind = DeathSpawnKind.Sound,
            What = row.asset,
            Amount = row.volume,
            Offset = row.offset,
            Delay = row.delay,
            LifeSpan = row.lifeSpan
        };

        private static DeathSpawn Of(DeathSpawnLootRow row, int index) => new DeathSpawn
        {
            Kind = DeathSpawnKind.Loot,
            What = row.table,
            Index = index,
            Offset = row.offset,
            Delay = row.delay
        };
    }
}
