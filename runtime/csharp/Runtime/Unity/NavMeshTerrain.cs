using UnityEngine.AI;

namespace Deadwood
{
    /// <summary>
    /// A terrain whose ground is the NavMesh. Extend it to give the time of day, light, water and doors.
    /// </summary>
    public class NavMeshTerrain : GameTerrain
    {
        /// <summary>How far from the NavMesh a place may be, and still count as on it, in metres.</summary>
        internal const float Tolerance = 0.5f;

        /// <summary>How far from a place the ground is looked for, in metres.</summary>
        public float GroundRange { get; set; } = 4;

        public override Point Ground(long asker, Point near) => Nearest(near, GroundRange, NavMesh.AllAreas);

        /// <summary>The width does not count, since a NavMesh is baked to keep its agents clear of walls.</summary>
        public override bool CanStand(long asker, Point at, double width) =>
            Nearest(at, Tolerance, NavMesh.AllAreas).IsSomewhere;

        /// <summary>The nearest place on the NavMesh within a range; nowhere if there is none.</summary>
        internal static Point Nearest(Point at, float range, int areas) =>
            at.IsSomewhere && NavMesh.SamplePosition(at.ToVector3(), out NavMeshHit hit, range, areas)
                ? hit.position.ToPoint()
                : Point.Nowhere;
    }
}
