using System;
using System.Collections.Generic;
using UnityEngine;

namespace Deadwood
{
    /// <summary>Searches that look at every entity of a scene, and sight that colliders block.</summary>
    internal sealed class SceneSenses : GameSenses
    {
        /// <summary>Sight runs this far above the feet of both, in metres.</summary>
        private const float EyeHeight = 1;

        private readonly SceneEntities entities;
        private readonly int blockers;
        private readonly RaycastHit[] hits = new RaycastHit[32];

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
            Vector3 line = to.Feet - from.Feet;
            if (line.magnitude == 0) return true;
            int count = Physics.RaycastNonAlloc(
                from.Feet + Vector3.up * EyeHeight, line, hits, line.magnitude, blockers,
                QueryTriggerInteraction.Ignore);
            for (int i = 0; i < count; i++)
            {
                Transform hit = hits[i].transform;
                if (!hit.IsChildOf(from.Transform) && !hit.IsChildOf(to.Transform)) return false;
            }
            return true;
        }
    }
}
