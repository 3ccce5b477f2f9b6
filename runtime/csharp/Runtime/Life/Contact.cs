using System.Collections.Generic;

namespace Deadwood
{
    /// <summary>What a creature knows of another that it has sensed. Immutable.</summary>
    public sealed class Contact
    {
        internal Contact(
            long id, Point at, double sensedAt, string sense, double awareness, bool isNoticed, bool isVisible)
        {
            Id = id;
            At = at;
            SensedAt = sensedAt;
            Sense = sense;
            Awareness = awareness;
            IsNoticed = isNoticed;
            IsVisible = isVisible;
        }

        /// <summary>The other creature's.</summary>
        public long Id { get; }

        /// <summary>Where it was last sensed.</summary>
        public Point At { get; }

        /// <summary>When that was, in microseconds.</summary>
        public double SensedAt { get; }

        /// <summary>How that was: sight, hearing, damage or ally.</summary>
        public string Sense { get; }

        /// <summary>From 0 to 1. It fills while the other is sensed, and otherwise drains.</summary>
        public double Awareness { get; }

        /// <summary>True from when awareness reaches 1 until the other is forgotten.</summary>
        public bool IsNoticed { get; }

        /// <summary>Whether it was seen at the latest look.</summary>
        public bool IsVisible { get; }

        internal static Contact Read(Saved saved) => new Contact(
            saved["id"].Id(), saved["at"].Point(), saved["sensedAt"].Whole(), saved["sense"].Text(),
            saved["awareness"].Number(), saved["noticed"].Flag(), saved["visible"].Flag());

        internal JsonObject ToJson() => new JsonObject
        {
            ["id"] = EntityIds.ToJson(Id),
            ["at"] = At,
            ["sensedAt"] = SensedAt,
            ["sense"] = Sense,
            ["awareness"] = Awareness,
            ["noticed"] = IsNoticed,
            ["visible"] = IsVisible
        };

        /// <summary>One that was last sensed as this one was.</summary>
        internal Contact With(double awareness, bool isNoticed, bool isVisible) =>
            new Contact(Id, At, SensedAt, Sense, awareness, isNoticed, isVisible);
    }

    /// <summary>Reads and changes a creature's list of contacts.</summary>
    internal static class Contacts
    {
        /// <summary>An awareness this close to 0 or 1 has reached it, so that rounding does not add a look.</summary>
        public const double Tiny = 1e-9;

        /// <summary>Null if there is none.</summary>
        public static Contact Find(Contact[] contacts, long id)
        {
            foreach (Contact contact in contacts)
            {
                if (contact.Id == id) return contact;
            }
            return null;
        }

        /// <summary>
        /// The living contact that matters most, among those that are noticed or those that are not; null if there is
        /// none. It is the one with the greatest awareness, then one in view, then the nearest, then the oldest.
        /// </summary>
        public static Contact Foremost(Being being, bool isNoticed)
        {
            Contact best = null;
            foreach (Contact each in being.Contacts)
            {
                if (each.IsNoticed != isNoticed || !being.Life.Entities.IsAlive(each.Id)) continue;
                if (best == null || MattersMore(being, each, best)) best = each;
            }
            return best;
        }

        public static double Filled(double awareness, double more) =>
            awareness + more >= 1 - Tiny ? 1 : awareness + more;

        /// <summary>
        /// If the memory overflows, the contact with the least awareness goes, which may be the new one. Those in view
        /// go last.
        /// </summary>
        public static void Add(List<Contact> contacts, Contact contact, int memory)
        {
            contacts.Add(contact);
            while (contacts.Count > memory)
            {
                Contact least = contacts[0];
                foreach (Contact each in contacts)
                {
                    if (each.IsVisible == least.IsVisible ? each.Awareness < least.Awareness : least.IsVisible)
                        least = each;
                }
                contacts.Remove(least);
            }
        }

        private static bool MattersMore(Being being, Contact one, Contact other)
        {
            if (one.Awareness != other.Awareness) return one.Awareness > other.Awareness;
            if (one.IsVisible != other.IsVisible) return one.IsVisible;
            return being.Position.DistanceTo(one.At) < being.Position.DistanceTo(other.At);
        }
    }
}
