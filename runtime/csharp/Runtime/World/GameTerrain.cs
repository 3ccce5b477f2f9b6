using System;
using System.Collections.Generic;

namespace Deadwood
{
    /// <summary>
    /// What a game's world is like. This class is an empty plain at noon. The asker is the id of the entity whose tree
    /// asks, or Value.None.
    /// </summary>
    public class GameTerrain
    {
        /// <summary>easy, normal or hard.</summary>
        public virtual string Difficulty => "normal";

        /// <summary>The date in the game, as MM-DD.</summary>
        public virtual string DayOfYear => "06-21";

        /// <summary>The time of day, from 0 up to 24.</summary>
        public virtual double Hour => 12;

        /// <summary>From 0 at night to 1.</summary>
        public virtual double Daylight => 1;

        /// <summary>Where a spawn rule that names no place may spawn.</summary>
        public virtual Area Bounds => new Area(0, 0, 64, 64);

        /// <summary>From 0, dark, to 15.</summary>
        public virtual double Light(long asker, Point at) => 15 * Daylight;

        public virtual bool HasRoof(long asker, Point at) => false;

        /// <summary>Metres of water above the place.</summary>
        public virtual double WaterDepth(long asker, Point at) => 0;

        /// <summary>Whether a closed door stands at the place.</summary>
        public virtual bool HasDoor(long asker, Point at) => false;

        /// <summary>It is never called while trees tick.</summary>
        public virtual void BreakDoor(long breaker, Point at) { }

        /// <summary>The points of interest that have this tag, in a fixed order.</summary>
        public virtual IReadOnlyList<Point> Places(long asker, string tag) => Array.Empty<Point>();

        /// <summary>The ground above or below a place; nowhere if there is none.</summary>
        public virtual Point Ground(long asker, Point near) => near;

        /// <summary>Whether a body this wide has ground under it and touches no wall.</summary>
        public virtual bool CanStand(long asker, Point at, double width) => true;
    }
}
