namespace Deadwood
{
    /// <summary>
    /// What a <see cref="Prop"/> is. A lease is invisible: it limits the life span of a creature that a death spawned,
    /// or attaches that creature to the body.
    /// </summary>
    public enum PropKind
    {
        Lease,
        Actor = EventKind.Actor,
        Effect = EventKind.Effect,
        Sound = EventKind.Sound,
        Item = EventKind.Item,
        Experience = EventKind.Experience,

        /// <summary>What creatures with hearing have just heard. Its amount is its range.</summary>
        Noise = EventKind.Noise,
    }

    /// <summary>Something in the world that is not a creature.</summary>
    public sealed class Prop
    {
        internal Attachment Attachment;

        /// <summary>When it appeared, in microseconds.</summary>
        internal double From;

        internal Prop(PropKind kind, string what, double amount, Point at)
        {
            Kind = kind;
            What = what;
            Amount = amount;
            At = at;
        }

        public int Id { get; internal set; }

        public PropKind Kind { get; }

        /// <summary>The item, or the game's asset.</summary>
        public string What { get; }

        /// <summary>How many, a sound's volume, or a noise's range.</summary>
        public double Amount { get; internal set; }

        public Point At { get; internal set; }

        /// <summary>When it ends, in microseconds.</summary>
        public double Until { get; internal set; }

        /// <summary>The id of the creature that caused it or, for a lease, of the leased creature.</summary>
        public long Source { get; internal set; }

        public Gear Gear { get; internal set; }

        /// <summary>The same prop, with another amount.</summary>
        internal Prop WithAmount(double amount)
        {
            var copy = (Prop)MemberwiseClone();
            copy.Amount = amount;
            return copy;
        }
    }

    /// <summary>What a prop is attached to.</summary>
    internal sealed class Attachment
    {
        public long Parent;

        /// <summary>Metres ahead of the parent, to its right and above it.</summary>
        public Point Offset;
        public bool GoesWithParent;
    }
}
