using System.Collections.Generic;

namespace Deadwood
{
    /// <summary>
    /// What a game's entities can find and see. The asker is Value.None when no entity asks, as for a spawn rule.
    /// </summary>
    public abstract class GameSenses
    {
        /// <summary>
        /// Adds the id of each entity that is in range and has the tag, in any order. An empty tag is any entity. It
        /// may add more: the engine tests the distance, and a Life tests the tag too.
        /// </summary>
        public abstract void Near(long asker, Point centre, double range, string tag, ICollection<long> found);

        /// <summary>Whether nothing blocks the view from one entity to another.</summary>
        public virtual bool CanSee(long asker, long other) => true;

        /// <summary>
        /// The share of a straight line that lies before the first wall, from 0 to 1. It stops projectiles, muffles
        /// noises and answers lineOfSight(). Both ends are where feet would be, so raise them to chest height.
        /// </summary>
        public virtual double Raycast(long asker, Point from, Point to) => 1;
    }
}
