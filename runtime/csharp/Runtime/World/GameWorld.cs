using System;

namespace Deadwood
{
    /// <summary>
    /// The world of a game that has entities of its own, for Bindings.World or a Life. Give it the parts that your
    /// trees use. Loading a tree that needs another throws, and names the part.
    /// </summary>
    public sealed class GameWorld
    {
        /// <summary>A world with only positions, on an empty plain.</summary>
        public GameWorld(GamePositions positions) =>
            Positions = positions ?? throw new ArgumentNullException(nameof(positions));

        public GamePositions Positions { get; }

        /// <summary>
        /// For searches and sight. Without them, a Life looks at every creature, and nothing blocks a view.
        /// </summary>
        public GameSenses Senses { get; set; }

        /// <summary>For moveTo, pickPoint and canReach().</summary>
        public GameNavigation Navigation { get; set; }

        /// <summary>For attack, damage, heal and health. Without it, a Life keeps health itself.</summary>
        public GameHealth Health { get; set; }

        /// <summary>For light, water, doors and the ground.</summary>
        public GameTerrain Terrain { get; set; }

        /// <summary>
        /// For the creatures that a Life spawns. Without them, a spawn by a tree or a death is a fault.
        /// </summary>
        public GameBodies Bodies { get; set; }

        /// <summary>Reports, to whatever is being linked, that a part is missing.</summary>
        internal static void Require(object part, string name)
        {
            if (part == null) throw new UnboundException($", which needs the GameWorld's `{name}`");
        }

        /// <summary>One that later changes do not reach, and that has a terrain.</summary>
        internal GameWorld Copy()
        {
            var copy = (GameWorld)MemberwiseClone();
            copy.Terrain = Terrain ?? new GameTerrain();
            return copy;
        }
    }
}
