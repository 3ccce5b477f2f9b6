using System;
using System.Collections.Generic;

namespace Deadwood
{
    /// <summary>Looks around for one creature after another, to find their new contacts. It changes nothing.</summary>
    internal sealed class LookAround
    {
        private readonly Life life;
        private readonly Func<Run, long, bool> isNewEnemyInView;

        /* Of the look that is under way. */
        private readonly List<Contact> contacts = new List<Contact>();
        private Being viewer;
        private Sight sight;
        private double noticeTime;

        /// <summary>How long it is since the viewer's last look.</summary>
        private double seconds;

        public LookAround(Life life)
        {
            this.life = life;
            isNewEnemyInView = IsNewEnemyInView;
        }

        /// <summary>The run is the creature's frame.</summary>
        public Contact[] NewContacts(Being being, Run run, double secondsSinceLook)
        {
            viewer = being;
            seconds = secondsSinceLook;
            sight = new Sight(being, run);
            noticeTime = being.Compiled.Senses.NoticeTime.Number(run);
            double forgetTime = being.Compiled.Senses.ForgetTime.Number(run);
            contacts.Clear();
            int visible = 0, memory = viewer.Compiled.Senses.Row.memory;
            foreach (Contact old in viewer.Contacts)
            {
                Being other = life.Find(old.Id);

                // An edit may have made the two friends.
                if (other == null || !other.IsAlive || viewer.Faction.IsFriendOf(other.Faction)) continue;
                double drained = forgetTime == 0 ? 0 : old.Awareness - seconds / forgetTime;
                if (sight.Of(other, old.IsNoticed) == SightResult.Seen)
                {
                    contacts.Add(Seen(other, old.Awareness, old.IsNoticed));
                    visible++;
                }
                else if (drained > Contacts.Tiny) contacts.Add(old.With(drained, old.IsNoticed, false));
            }
            for (; visible < memory && sight.Range > 0; visible++)
            {
                Being other =
                    life.Find(life.Surroundings.Nearest(viewer.Id, sight.Eye, sight.Range, "", isNewEnemyInView, null));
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
            return sight.Of(other, false) == SightResult.Seen;
        }

        private Contact Seen(Being other, double before, bool wasNoticed)
        {
            Point at = other.Position;
            double needed = noticeTime * sight.Eye.DistanceTo(at) / sight.Range;
            double awareness = needed == 0 || wasNoticed ? 1 : Contacts.Filled(before, seconds / needed);
            return new Contact(other.Id, at, life.Now, "sight", awareness, awareness == 1, true);
        }
    }
}
