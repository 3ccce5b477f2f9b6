namespace Deadwood
{
    /// <summary>
    /// The creature that a prop or an event comes from, as it was last seen. It outlives the creature.
    /// </summary>
    internal sealed class LastSeen
    {
        public long Id = Value.None;
        public string Creature = "";
        public Point At = Point.Nowhere, Facing = Point.Nowhere;

        /// <summary>Null if there is none, or if it had left the world before the game was saved.</summary>
        public Being Being;

        /// <summary>The creature may be null.</summary>
        public static LastSeen Of(Being being) => being == null ? new LastSeen() : new LastSeen
        {
            Id = being.Id,
            Creature = being.Creature,
            At = being.Position,
            Facing = being.Facing,
            Being = being
        };

        public static LastSeen Read(Saved saved) => new LastSeen
        {
            Id = saved["id"].Id(),
            Creature = saved["creature"].Text(),
            At = saved["at"].Point(),
            Facing = saved["facing"].Point()
        };

        /// <summary>The point that is an offset ahead of it, to its right and above it.</summary>
        public Point OffsetBy(Point offset) => new Point(
            At.x + offset.x * Facing.x - offset.y * Facing.y,
            At.y + offset.x * Facing.y + offset.y * Facing.x,
            At.z + offset.z);

        public JsonObject ToJson() =>
            new JsonObject { ["id"] = EntityIds.ToJson(Id), ["creature"] = Creature, ["at"] = At, ["facing"] = Facing };
    }
}
