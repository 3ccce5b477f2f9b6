using System;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.AI;

namespace Deadwood
{
    /// <summary>Walks that each walker's NavMeshAgent carries out. Unity finds the path and moves the object.</summary>
    internal sealed class NavMeshNavigation : GameNavigation
    {
        /// <summary>A followed entity that has moved this far gets a new path, in metres.</summary>
        private const double RepathDistance = 0.25;

        /// <summary>An agent brakes for the end of its path, and may come to rest just short of it.</summary>
        private const float Slack = 0.05f;

        private readonly SceneEntities entities;
        private readonly Dictionary<long, Trip> trips = new Dictionary<long, Trip>(EntityIds.Comparer);

        /// <summary>It is made at its first use, since Unity does not allow that while it makes a component.</summary>
        private NavMeshPath path;
        private Vector3[] corners = new Vector3[32];

        public NavMeshNavigation(SceneEntities entities) => this.entities = entities;

        public override void Request(long walker, WalkRequest request)
        {
            SceneEntity entity = entities.Find(walker);
            if (entity != null && entity.Agent == null)
                throw new InvalidOperationException($"`{entity.Object.name}` needs a NavMeshAgent to walk.");
            var trip = new Trip { Request = request, Goal = request.To };
            if (entity != null) trip.UsualAreas = UsualAreas(entity);
            if (entity != null && entity.IsOnNavMesh)
            {
                NavMeshAgent agent = entity.Agent;
                agent.speed = (float)request.Speed;
                agent.stoppingDistance = (float)request.Within;
                agent.areaMask = Allowed(trip.UsualAreas, request.Route);
                trip.IsAccepted = agent.SetDestination(request.To.ToVector3());
            }
            trips[walker] = trip;
        }

        public override WalkProgress Poll(long walker)
        {
            SceneEntity entity = entities.Find(walker);
            Trip trip = trips[walker];
            if (!trip.IsAccepted || entity == null || !entity.IsOnNavMesh) return WalkProgress.Failed;
            NavMeshAgent agent = entity.Agent;
            if (!agent.pathPending && !Follow(agent, ref trip)) return WalkProgress.Failed;
            trips[walker] = trip;
            if (agent.pathPending) return WalkProgress.Pending;
            if (agent.pathStatus == NavMeshPathStatus.PathInvalid) return WalkProgress.Failed;
            if (agent.remainingDistance > agent.stoppingDistance + Slack) return WalkProgress.Moving;

            // A path ends as near to the goal as the NavMesh allows, which may be far below it or behind a wall.
            bool isThere =
                entities.Position(walker).DistanceTo(trip.Goal) <= trip.Request.Within + NavMeshTerrain.Tolerance;
            return isThere ? WalkProgress.Arrived : WalkProgress.Failed;
        }

        public override void Stop(long walker)
        {
            if (!trips.TryGetValue(walker, out Trip trip)) return;
            trips.Remove(walker);
            SceneEntity entity = entities.Find(walker);
            if (entity == null || entity.Agent == null) return;
            entity.Agent.areaMask = trip.UsualAreas;
            if (entity.IsOnNavMesh) entity.Agent.ResetPath();
        }

        /// <summary>Finding a whole path would hold up the frame, so this only looks for ground.</summary>
        public override bool CanReach(long walker, Point to, Route route)
        {
            SceneEntity entity = entities.Find(walker);
            if (entity == null || entity.Agent == null) return false;
            return NavMeshTerrain.Nearest(to, NavMeshTerrain.Tolerance, Allowed(UsualAreas(entity), route)).IsSomewhere;
        }

        /// <summary>It finds the whole path at once. One that ends short of the goal is infinitely long.</summary>
        public override double PathLength(long walker, Point from, Point to)
        {
            SceneEntity entity = entities.Find(walker);
            path = path ?? new NavMeshPath();
            bool isFound = entity != null && entity.IsOnNavMesh && entity.Agent.CalculatePath(to.ToVector3(), path);
            if (!isFound || path.status != NavMeshPathStatus.PathComplete) return double.PositiveInfinity;
            int count = path.GetCornersNonAlloc(corners);
            while (count == corners.Length)
            {
                corners = new Vector3[count * 2];
                count = path.GetCornersNonAlloc(corners);
            }
            double length = 0;
            for (int i = 1; i < count; i++) length += (corners[i] - corners[i - 1]).magnitude;
            return length;
        }

        /// <summary>Water is the NavMesh area of that name, if the project has one.</summary>
        private static int Allowed(int areas, Route route)
        {
            int water = (route & Route.AvoidWater) == 0 ? -1 : NavMesh.GetAreaFromName("Water");
            return water < 0 ? areas : areas & ~(1 << water);
        }

        private int UsualAreas(SceneEntity entity) =>
            trips.TryGetValue(entity.Id, out Trip trip) ? trip.UsualAreas : entity.Agent.areaMask;

        /// <summary>
        /// Asks for a new path if the followed entity has moved. It returns false if that is refused.
        /// </summary>
        private bool Follow(NavMeshAgent agent, ref Trip trip)
        {
            Point now = entities.Position(trip.Request.Target);
            if (!now.IsSomewhere || now.DistanceTo(trip.Goal) < RepathDistance) return true;
            trip.Goal = now;
            return agent.SetDestination(now.ToVector3());
        }

        private struct Trip
        {
            public WalkRequest Request;

            /// <summary>Where the agent was last sent.</summary>
            public Point Goal;
            public bool IsAccepted;

            /// <summary>The agent's own area mask, which it gets back when it stops.</summary>
            public int UsualAreas;
        }
    }
}
