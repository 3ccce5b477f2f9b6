using System;
using System.Collections.Generic;

namespace Deadwood
{
    /// <summary>One creature's look around, which gives its new contacts. It changes nothing.</summary>
    internal sealed class LookAround
    {
        private const double FullLight = 15;

        private readonly Life life;
        private readonly Being viewer;
        private readonly Point eye, facing;
        private readonly double range, loseRange, darkRange, nearRange, leastCosine, noticeTime, forgetTime;

        /// <summary>How long it is since its last look.</summary>
        private readonly double seconds;
        private readonly List<Contact> contacts = new List<Contact>();

        /// <summary>The run is the viewer's frame.</summary>
        public LookAround(Being viewer, Run run, double seconds)
        {
            life = viewer.Life;
            this.viewer = viewer;
            this.seconds = seconds;
            eye = viewer.Position;
            facing = viewer.Facing;
            CompiledSenses senses = viewer.Compiled.Senses;
            range = senses.SightRange(run).Number;
            loseRange = Math.Max(range, senses.LoseRange(run).Number);
            darkRange = senses.DarkRange(run).Number;
            nearRange = Math.Min(range, senses.NearRange(run).Number);
            leastCosine = Directions.LeastCosine(senses.SightAngle(run).Number);
            noticeTime = senses.NoticeTime(run).Number;
            forgetTime = senses.ForgetTime(run).Number;
        }

        public Contact[] NewContacts()
        {
            int visible = 0, memory = viewer.Compiled.Senses.Row.memory;
            foreach (Contact old in viewer.Contacts)
            {
                Being other = life.Find(old.Id);

                // An edit may have made the two friends.
                if (other == null || !other.IsAlive || viewer.Faction.IsFriendOf(other.Faction)) continue;
                double drained = forgetTime == 0 ? 0 : old.Awareness - seconds / forgetTime;
                if (Sees(other, old.IsNoticed))
                {
                    contacts.Add(Seen(other, old.Awareness, old.IsNoticed));
                    visible++;
                }
                else if (drained > Contacts.Tiny) contacts.Add(old.With(drained, old.IsNoticed, false));
            }
            for (; visible < memory && range > 0; visible++)
            {
                Being other = life.Find(life.Surroundings.Nearest(viewer.Id, eye, range, "", IsNewEnemyInView, null));
                if (other == null) break;
                Contacts.Add(contacts, Seen(other, 0, false), memory);
            }
            return contacts.Count == 0 ? Array.Empty<Contact>() : contacts.ToArray();
        }

        private bool IsNewEnemyInView(Run unused, long id)
        {
            Being other = life.Find(id);
            if (!other.IsAlive || !viewer.Faction.IsEnemyOf(other.Faction)) return false;
            foreach (Contact known in contacts)
            {
                if (known.Id == id) return false;
            }
            return Sees(other, false);
        }

        /// <summary>The cheap tests come first.</summary>
        private bool Sees(Being other, bool isNoticed)
        {
            Point at = other.Position;
            double distance = eye.DistanceTo(at), farthest = isNoticed ? loseRange : range;
            if (range == 0 || !(distance <= farthest)) return false;
            if (distance > nearRange)
            {
                Point offset = at.Flat - eye.Flat;
                if (offset.x * facing.x + offset.y * facing.y < leastCosine * offset.Length) return false;
                if (distance > RangeInLight(at, farthest)) return false;
            }
            return life.Surroundings.CanSee(viewer.Id, other.Id);
        }

        /// <summary>What the light at a place leaves of a range.</summary>
        private double RangeInLight(Point at, double farthest)
        {
            if (darkRange == range) return farthest;
            double light = Math.Max(0, Math.Min(1, life.Terrain.Light(viewer.Id, at) / FullLight));
            return (darkRange + (range - darkRange) * light) * (farthest / range);
        }

        private Contact Seen(Being other, double before, bool wasNoticed)
        {
            Point at = other.Position;
            double needed = noticeTime * eye.DistanceTo(at) / range;
            double awareness = needed == 0 || wasNoticed ? 1 : Contacts.Filled(before, seconds / needed);
            return new Contact(other.Id, at, life.Now, "sight", awareness, awareness == 1, true);
        }
    }
}
