namespace Deadwood
{
    /// <summary>
    /// Where a game's entities are, by the game's own ids. The methods that change something are never called while
    /// trees tick.
    /// </summary>
    public abstract class GamePositions
    {
        /// <summary>Where an entity's feet are; Point.Nowhere if the game has no such entity.</summary>
        public abstract Point Position(long id);

        /// <summary>A step of one metre along the ground, in the direction that it faces.</summary>
        public virtual Point Facing(long id) => new Point(0, 1);

        /// <summary>
        /// In metres a second. Without it, nobody makes footsteps, and no projectile leads its target.
        /// </summary>
        public virtual Point Velocity(long id) => new Point(0, 0);

        /// <summary>Across its body. A Life does not ask, since a creature's file says.</summary>
        public virtual double Width(long id) => 0;

        /// <summary>Turns it towards a place.</summary>
        public virtual void Face(long id, Point at) { }

        /// <summary>Knocks it back by about this offset.</summary>
        public virtual void Push(long id, Point offset) { }

        /// <summary>Puts it in a place at once, as a rider on its mount.</summary>
        public virtual void Place(long id, Point at) { }
    }
}
