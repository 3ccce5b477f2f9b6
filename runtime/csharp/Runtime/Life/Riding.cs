namespace Deadwood
{
    /// <summary>Seats riders on mounts. A creature is in at most one such pair.</summary>
    public sealed class Riding
    {
        private readonly Life life;

        internal Riding(Life life) => this.life = life;

        public bool CanMount(Being rider, Being mount) => rider != mount && IsFree(rider) && IsFree(mount);

        /// <summary>Seats a rider, if CanMount allows it.</summary>
        public void Mount(Being rider, Being mount)
        {
            if (!CanMount(rider, mount)) return;
            rider.Mount = mount.Id;
            mount.Rider = rider.Id;
        }

        /// <summary>Separates a creature from its mount or its rider.</summary>
        public void Dismount(Being being)
        {
            foreach (Being each in new[] { life.Find(being.Mount), life.Find(being.Rider), being })
            {
                if (each != null) each.Mount = each.Rider = Value.None;
            }
        }

        internal void Carry(Being rider) => rider.Position = (life.Find(rider.Mount) ?? rider).Position;

        private static bool IsFree(Being being) =>
            being.IsAlive && being.Mount == Value.None && being.Rider == Value.None;
    }
}
