using UnityEngine;

namespace Deadwood.Samples
{
    /// <summary>A Unity scene's world, with a leaf of the game's own and the game's health.</summary>
    public class CastleWorld : DeadwoodWorld
    {
        protected override Bindings<GameObject> CreateBindings() => new Bindings<GameObject>().Action("salute", call =>
        {
            Debug.Log($"{call.Self.name} salutes", call.Self);
            return true;
        });

        protected override GameWorld CreateWorld()
        {
            GameWorld world = base.CreateWorld();
            world.Health = new CastleHealth(this);
            return world;
        }
    }

    /// <summary>What the game tells its guards.</summary>
    public static class GuardOrders
    {
        /// <summary>Sends a guard to a post, with a friend.</summary>
        public static void Station(DeadwoodTree guard, Vector3 post, GameObject friend)
        {
            guard.Set("post", post);
            guard.Set("friend", friend);
        }
    }

    /// <summary>The game's own component.</summary>
    public sealed class HitPoints : MonoBehaviour
    {
        public float left = 10;
    }

    /// <summary>An object that has no HitPoints cannot be hurt.</summary>
    public sealed class CastleHealth : GameHealth
    {
        private readonly DeadwoodWorld world;

        public CastleHealth(DeadwoodWorld world) => this.world = world;

        public override double Health(long id) =>
            world.Find(id).TryGetComponent(out HitPoints points) ? points.left : 1;

        public override void SetHealth(long id, double health)
        {
            if (world.Find(id).TryGetComponent(out HitPoints points)) points.left = (float)health;
        }
    }
}
