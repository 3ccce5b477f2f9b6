using System;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.AI;

namespace Deadwood
{
    /// <summary>
    /// The GameObjects that trees know, by id, and where they are. One that is not active is nowhere.
    /// </summary>
    internal sealed class SceneEntities : GamePositions
    {
        /// <summary>The ids that are picked here start well above those that a person would type.</summary>
        private const long FirstPickedId = 1L << 32;

        /// <summary>
        /// The seconds over which motion is measured. It spans several steps of physics, which not every frame has.
        /// </summary>
        private const float MotionSeconds = 0.1f;

        private readonly Dictionary<long, SceneEntity> byId = new Dictionary<long, SceneEntity>(EntityIds.Comparer);
        private readonly Dictionary<GameObject, long> ids = new Dictionary<GameObject, long>();
        private long nextId = FirstPickedId;
        private float sinceMeasured;

        public Dictionary<long, SceneEntity>.ValueCollection All => byId.Values;

        /// <summary>These entities, with sight past colliders and walks over the NavMesh.</summary>
        public GameWorld WorldWith(LayerMask sightBlockers) => new GameWorld(this)
        {
            Senses = new SceneSenses(this, sightBlockers),
            Navigation = new NavMeshNavigation(this),
            Terrain = new NavMeshTerrain()
        };

        /// <summary>Null if there is none, or its object has been destroyed.</summary>
        public SceneEntity Find(long id) =>
            byId.TryGetValue(id, out SceneEntity entity) && entity.Object != null ? entity : null;

        public long IdOf(GameObject thing) => ids.TryGetValue(thing, out long id) ? id : Value.None;

        /// <summary>Whether a transform is that of an entity, or lies below one.</summary>
        public bool Covers(Transform part)
        {
            for (; part != null; part = part.parent)
            {
                if (ids.ContainsKey(part.gameObject)) return true;
            }
            return false;
        }

        /// <summary>Given Value.None, it picks an id.</summary>
        public SceneEntity Add(long id, GameObject thing)
        {
            if (id == Value.None)
            {
                while (byId.ContainsKey(nextId)) nextId++;
                id = nextId++;
            }
            EntityIds.Check(id);
            if (Find(id) != null)
                throw new ArgumentException(
                    $"`{thing.name}` cannot have the id {id}, which `{Find(id).Object.name}` has.");
            if (IdOf(thing) != Value.None)
                throw new ArgumentException($"`{thing.name}` already has the id {IdOf(thing)}.");
            Remove(id);
            ids[thing] = id;
            return byId[id] = new SceneEntity(id, thing);
        }

        public void Remove(long id)
        {
            if (!byId.TryGetValue(id, out SceneEntity entity)) return;
            byId.Remove(id);
            ids.Remove(entity.Object);
        }

        /// <summary>Forgets the objects that have been destroyed, and tells each one's id to the caller.</summary>
        public void RemoveDestroyed(Action<long> removed)
        {
            using (Scratch<long> destroyed = Scratch<long>.Take())
            {
                foreach (SceneEntity entity in byId.Values)
                {
                    if (entity.Object == null) destroyed.Add(entity.Id);
                }
                foreach (long id in destroyed)
                {
                    Remove(id);
                    removed?.Invoke(id);
                }
            }
        }

        /// <summary>Call it in each frame, after RemoveDestroyed.</summary>
        public void MeasureMotion(float frameSeconds)
        {
            sinceMeasured += frameSeconds;
            if (sinceMeasured < MotionSeconds) return;
            foreach (SceneEntity entity in byId.Values)
            {
                Vector3 now = entity.Feet;
                entity.Motion = (now - (entity.MeasuredAt ?? now)) * (1 / sinceMeasured);
                entity.MeasuredAt = now;
            }
            sinceMeasured = 0;
        }

        public override Point Position(long id)
        {
            SceneEntity entity = Find(id);
            return entity != null && entity.Object.activeInHierarchy ? entity.Feet.ToPoint() : Point.Nowhere;
        }

        public override Point Facing(long id)
        {
            Point ahead = Find(id)?.Transform.forward.ToPoint().Flat ?? Point.Nowhere;
            return ahead.Length == 0 ? base.Facing(id) : ahead / ahead.Length;
        }

        /// <summary>An agent on a path knows its own. The game may move any other object in any way.</summary>
        public override Point Velocity(long id)
        {
            SceneEntity entity = Find(id);
            if (entity == null) return base.Velocity(id);
            return (entity.IsOnNavMesh && entity.Agent.hasPath ? entity.Agent.velocity : entity.Motion).ToPoint();
        }

        public override double Width(long id)
        {
            NavMeshAgent agent = Find(id)?.Agent;
            return agent == null ? 0 : 2 * agent.radius;
        }

        public override void Face(long id, Point at)
        {
            Point ahead = (at - Position(id)).Flat;
            if (ahead.IsSomewhere && ahead.Length > 0)
                Find(id).Transform.rotation = Quaternion.LookRotation(ahead.ToVector3());
        }

        public override void Push(long id, Point offset)
        {
            SceneEntity entity = Find(id);
            if (entity == null) return;
            if (entity.IsOnNavMesh) entity.Agent.Move(offset.ToVector3());
            else entity.Transform.position += offset.ToVector3();
        }

        public override void Place(long id, Point at)
        {
            SceneEntity entity = Find(id);
            if (entity == null || !at.IsSomewhere) return;

            // A jump is no motion.
            entity.MeasuredAt = null;
            if (!entity.IsOnNavMesh || !entity.Agent.Warp(at.ToVector3()))
                entity.Transform.position += at.ToVector3() - entity.Feet;
        }
    }

    /// <summary>A GameObject that trees know.</summary>
    internal sealed class SceneEntity
    {
        public readonly long Id;
        public readonly GameObject Object;
        public readonly Transform Transform;

        /// <summary>What searches test; null to leave that to a Life.</summary>
        public string[] Tags;

        /// <summary>Whether a component has made the object, and so will destroy it.</summary>
        public bool IsSpawned;

        /// <summary>Its velocity when that was last measured, and where it then was; null before that.</summary>
        public Vector3 Motion;
        public Vector3? MeasuredAt;

        private NavMeshAgent agent;

        public SceneEntity(long id, GameObject thing)
        {
            Id = id;
            Object = thing;
            Transform = thing.transform;
        }

        /// <summary>Null if it has none. The game may add one at any time.</summary>
        public NavMeshAgent Agent => agent != null || Object.TryGetComponent(out agent) ? agent : null;

        /// <summary>Unity logs an error if an agent that is not is told to move.</summary>
        public bool IsOnNavMesh => Agent != null && agent.isActiveAndEnabled && agent.isOnNavMesh;

        public Vector3 Feet =>
            Transform.position - Vector3.up * (Agent == null ? 0 : agent.baseOffset * Transform.lossyScale.y);
    }
}
