using System;

namespace Deadwood
{
    /// <summary>
    /// The health of a game's entities, if the game keeps it. Deadwood then keeps none. Nothing is changed while trees
    /// tick.
    /// </summary>
    public abstract class GameHealth
    {
        /// <summary>An entity with 0 or less is dead.</summary>
        public abstract double Health(long id);

        /// <summary>
        /// A Life fills the health of a creature that it has spawned, and empties that of one it has killed.
        /// </summary>
        public abstract void SetHealth(long id, double health);

        /// <summary>
        /// Applies damage, by the game's own rules. What the health falls by is the damage done. The attacker may be
        /// Value.None.
        /// </summary>
        public virtual void Damage(long victim, long attacker, double amount, string cause) =>
            SetHealth(victim, Math.Max(0, Health(victim) - amount));

        /// <summary>Gives health back. A Life never gives more than the creature's maxHealth has room for.</summary>
        public virtual void Heal(long id, double amount) => SetHealth(id, Health(id) + amount);

        /// <summary>
        /// Whether the game keeps this creature's health, or the Life. It is asked when the creature appears.
        /// </summary>
        public virtual bool Owns(long id) => true;
    }
}
