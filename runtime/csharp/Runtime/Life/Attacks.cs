using System.Collections.Generic;

namespace Deadwood
{
    /// <summary>The projectiles, and the attacks with a shape, in a <see cref="Life"/>.</summary>
    public sealed class Attacks
    {
        private readonly Life life;

        internal Attacks(Life life) => this.life = life;

        /// <summary>A copy of the list of those in flight, oldest first.</summary>
        public IReadOnlyList<Projectile> Projectiles() => life.Projectiles.All();

        /// <summary>A copy of the list of those under way, in the order of the attackers' ids.</summary>
        public IReadOnlyList<Strike> Strikes() => life.Strikes.All();

        /// <summary>
        /// Has a creature shoot at a place, as for a player's weapon. The projectile is the name of its file.
        /// </summary>
        public void Shoot(Being shooter, string projectile, Point at)
        {
            ProjectileType type = life.Projectiles.TypeOf(projectile);
            life.Projectiles.Shoot(life.Own(shooter), type, at, Value.None, type.Row.damage);
        }
    }
}
