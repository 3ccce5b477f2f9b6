using System;
using Deadwood.Internal;

namespace Deadwood
{
    /// <summary>A creature's side, and the other factions that it does not count as enemies.</summary>
    internal sealed class Faction
    {
        public readonly string Name;

        private readonly string[] friends, neutrals;

        public Faction(CreatureRow row)
        {
            Name = row.faction;
            friends = row.friendlyTo;
            neutrals = row.neutralTo;
        }

        public bool IsFriendOf(Faction other) => Name == other.Name || Array.IndexOf(friends, other.Name) >= 0;

        public bool IsEnemyOf(Faction other) => !IsFriendOf(other) && Array.IndexOf(neutrals, other.Name) < 0;

        /// <summary>Whether an attack of this side can hit another, going by the attack's field hits.</summary>
        public bool CanHit(Faction other, string hits)
        {
            switch (hits)
            {
                case "enemies": return IsEnemyOf(other);
                case "friends": return IsFriendOf(other);
                case "anyone": return true;
                default: return !IsFriendOf(other);
            }
        }
    }
}
