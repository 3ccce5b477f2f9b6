namespace Deadwood
{
    /// <summary>Makes and removes a game's entities for a Life, which needs it to spawn anything.</summary>
    public abstract class GameBodies
    {
        /// <summary>Makes the entity for a new creature of a kind, and returns the id that the game gives it.</summary>
        public abstract long Create(string creature, Point at);

        /// <summary>A creature has left the Life, whether it was spawned or adopted.</summary>
        public abstract void Destroy(long id);

        /// <summary>Turns a flag of a creature's animation on or off. Its tree calls this while it ticks.</summary>
        public virtual void SetAnimation(long id, string flag, bool isOn) { }
    }
}
