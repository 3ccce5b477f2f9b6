using System;
using System.Linq;

// Stand-ins for the parts of Unity that the components use, so that those can be compiled and run without Unity.
namespace UnityEngine.AI
{
    public enum NavMeshPathStatus { PathComplete, PathPartial, PathInvalid }

    public struct NavMeshHit
    {
        public Vector3 position;
    }

    public sealed class NavMeshPath
    {
        internal Vector3[] Corners = Array.Empty<Vector3>();

        public NavMeshPathStatus status { get; internal set; } = NavMeshPathStatus.PathInvalid;

        public int GetCornersNonAlloc(Vector3[] results)
        {
            int count = Math.Min(Corners.Length, results.Length);
            Array.Copy(Corners, results, count);
            return count;
        }
    }

    /// <summary>A ramp from x = 0 to x = 20 that rises a metre in four, and is endless along z.</summary>
    public static class NavMesh
    {
        public const int AllAreas = -1;

        public static int GetAreaFromName(string areaName) => areaName == "Water" ? 3 : -1;

        public static bool SamplePosition(Vector3 sourcePosition, out NavMeshHit hit, float maxDistance, int areaMask)
        {
            float x = Math.Max(0, Math.Min(20, sourcePosition.x));
            hit = new NavMeshHit { position = new Vector3(x, x / 4, sourcePosition.z) };
            return areaMask != 0 && (hit.position - sourcePosition).magnitude <= maxDistance;
        }
    }

    /// <summary>
    /// It takes five frames to find a path, and then walks straight to the nearest place on the NavMesh. Where Unity
    /// would log an error, it throws.
    /// </summary>
    public sealed class NavMeshAgent : Behaviour
    {
        public float speed, stoppingDistance, baseOffset, radius = 0.5f;
        public int areaMask = NavMesh.AllAreas;

        private Vector3 end;
        private int framesToPath;

        public bool isOnNavMesh => enabled && NavMesh.SamplePosition(Feet, out NavMeshHit _, 0.5f, NavMesh.AllAreas);

        public bool pathPending => framesToPath > 0;

        public bool hasPath { get; private set; }

        public NavMeshPathStatus pathStatus { get; private set; }

        public Vector3 velocity { get; private set; }

        public float remainingDistance => Placed() && hasPath ? (end - Feet).magnitude : 0;

        private Vector3 Feet => transform.position - Vector3.up * baseOffset;

        public bool SetDestination(Vector3 target)
        {
            if (!Placed() || !NavMesh.SamplePosition(target, out NavMeshHit hit, 30, areaMask)) return false;
            end = hit.position;
            pathStatus = end.x == target.x ? NavMeshPathStatus.PathComplete : NavMeshPathStatus.PathPartial;
            framesToPath = 5;
            return true;
        }

        /// <summary>The path goes up the ramp with 40 corners, and then across it.</summary>
        public bool CalculatePath(Vector3 targetPosition, NavMeshPath path)
        {
            if (!Placed() || !NavMesh.SamplePosition(targetPosition, out NavMeshHit hit, 30, areaMask)) return false;
            Vector3 climb = new Vector3(hit.position.x, hit.position.y, Feet.z) - Feet;
            path.Corners = Enumerable.Range(0, 41).Select(i => Feet + climb * (i / 40f)).Append(hit.position).ToArray();
            path.status =
                hit.position.x == targetPosition.x ? NavMeshPathStatus.PathComplete : NavMeshPathStatus.PathPartial;
            return true;
        }

        public void ResetPath()
        {
            hasPath = !Placed();
            framesToPath = 0;
        }

        public void Move(Vector3 offset) => Warp(Placed() ? Feet + offset : Feet);

        public bool Warp(Vector3 newPosition)
        {
            bool found = NavMesh.SamplePosition(newPosition, out NavMeshHit hit, 2, NavMesh.AllAreas);
            if (found) transform.position = hit.position + Vector3.up * baseOffset;
            return found;
        }

        internal void Update()
        {
            if (framesToPath > 0 && --framesToPath == 0) hasPath = true;
            velocity = new Vector3(0, 0, 0);
            if (!hasPath || remainingDistance <= stoppingDistance) return;
            velocity = (end - Feet) * (speed / remainingDistance);
            Move((end - Feet) * Math.Min(1, speed * Time.deltaTime / remainingDistance));
        }

        private bool Placed() =>
            isOnNavMesh ? true : throw new InvalidOperationException("The agent is on no NavMesh.");
    }
}
