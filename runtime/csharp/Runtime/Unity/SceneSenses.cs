using System;
using System.Collections.Generic;
using UnityEngine;

namespace Deadwood
{
    /// <summary>Searches that look at every entity of a scene, and lines that colliders block.</summary>
    internal sealed class SceneSenses : GameSenses
    {
        /// <summary>A line runs this far above its two ends, in metres.</summary>
        private const float EyeHeight = 1;

        private readonly SceneEntities entities;
        private readonly int blockers;
        private RaycastHit[] hits = new RaycastHit[32];

        public SceneSenses(SceneEntities entities, LayerMask blockers)
        {
            this.entities = entities;
            this.blockers = blockers;
        }

        public override void Near(long asker, Point centre, double range, string tag, ICollection<long> found)
        {
            foreach (SceneEntity entity in entities.All)
            {
                if (tag.Length == 0 || entity.Tags == null || Array.IndexOf(entity.Tags, tag) >= 0)
                    found.Add(entity.Id);
            }
        }

        /// <summary>The colliders of the two themselves are no obstacle.</summary>
        public override bool CanSee(long asker, long other)
        {
            SceneEntity from = entities.Find(asker), to = entities.Find(other);
            if (from == null || to == null) return false;
            int count = FindHits(from.Feet, to.Feet - from.Feet);
            for (int i = 0; i < count; i++)
            {
                Transform hit = hits[i].transform;
                if (!hit.IsChildOf(from.Transform) && !hit.IsChildOf(to.Transform)) return false;
            }
            return true;
        }

        /// <summary>No entity's collider is a wall. Whether a projectile hits a body is for a Life to say.</summary>
        public override double Raycast(long asker, Point from, Point to)
        {
            Vector3 start = from.ToVector3(), line = to.ToVector3() - start;
            int count = FindHits(start, line);
            double share = 1;
            for (int i = 0; i < count; i++)
            {
                if (!entities.Covers(hits[i].transform)) share = Math.Min(share, hits[i].distance / line.magnitude);
            }
            return share;
        }

        /// <summary>Fills the buffer with all that a line meets, in no order, and returns how many that is.</summary>
        private int FindHits(Vector3 feet, Vector3 line)
        {
            if (line.magnitude == 0) return 0;
            while (true)
            {
                int count = Physics.RaycastNonAlloc(
                    feet + Vector3.up * EyeHeight, line, hits, line.magnitude, blockers,
                    QueryTriggerInteraction.Ignore);

                // A full buffer may lack the nearest.
                if (count < hits.Length) return count;
                hits = new RaycastHit[hits.Length * 2];
            }
        }
    }
}
