using System;
using System.Collections.Generic;
using System.Linq;

namespace Deadwood
{
    /// <summary>The ground that a <see cref="Strike"/> covers.</summary>
    public enum StrikeShape { Circle, Cone, Line }

    /// <summary>
    /// An attack with a shape, from its wind-up to the end of its recovery. A game draws its warning from this. Lengths
    /// are metres. Times are microseconds, and a stun moves them all on.
    /// </summary>
    public sealed class Strike
    {
        internal Strike() { }

        /// <summary>An id.</summary>
        public long Attacker { get; internal set; }

        /// <summary>The path of the node that started it.</summary>
        public string Node { get; internal set; }

        public StrikeShape Shape { get; internal set; }

        /// <summary>The centre of a circle, or where a cone or a line starts.</summary>
        public Point Origin { get; internal set; }

        /// <summary>A step of one metre along the ground.</summary>
        public Point Direction { get; internal set; }

        /// <summary>The radius, or the length of a line.</summary>
        public double Range { get; internal set; }

        /// <summary>A cone's degrees, from edge to edge.</summary>
        public double Angle { get; internal set; }

        /// <summary>A line's.</summary>
        public double Width { get; internal set; }

        /// <summary>Whether the origin moves with the attacker.</summary>
        public bool FollowsAttacker { get; internal set; }

        /// <summary>When the wind-up started.</summary>
        public double From { get; internal set; }

        /// <summary>When the wind-up ends.</summary>
        public double ActiveFrom { get; internal set; }

        /// <summary>When the recovery starts.</summary>
        public double ActiveUntil { get; internal set; }

        /// <summary>When the recovery ends.</summary>
        public double Until { get; internal set; }

        /// <summary>Whether it has been active in any tick.</summary>
        public bool HasLanded { get; internal set; }

        /// <summary>Who can be hit: allButFriends, enemies, friends or anyone.</summary>
        public string Hits { get; internal set; }

        /// <summary>The id of the creature that it was aimed at, which can always be hit; or Value.None.</summary>
        public long Target { get; internal set; }

        public double Damage { get; internal set; }

        public double KnockBack { get; internal set; }

        /// <summary>The name of the status effect that it gives; empty for none.</summary>
        public string Effect { get; internal set; }

        /// <summary>The ids of those that it has hit so far.</summary>
        public IReadOnlyList<long> Victims { get; internal set; } = Array.Empty<long>();

        /// <summary>As files spell it.</summary>
        internal string ShapeName => Shape.ToString().ToLowerInvariant();

        internal static Strike Read(Saved saved)
        {
            Saved zone = saved["zone"], timing = saved["timing"], impact = saved["impact"];
            return new Strike
            {
                Attacker = saved["attacker"].Id(),
                Node = saved["node"].Text(),
                Shape = zone["form"].OneOf<StrikeShape>(),
                Origin = zone["origin"].Point(),
                Direction = zone["direction"].Point(),
                Range = zone["range"].Number(),
                Angle = zone["angle"].Number(),
                Width = zone["width"].Number(),
                FollowsAttacker = zone["followsAttacker"].Flag(),
                From = timing["from"].Whole(),
                ActiveFrom = timing["activeFrom"].Whole(),
                ActiveUntil = timing["activeUntil"].Whole(),
                Until = timing["until"].Whole(),
                HasLanded = timing["landed"].Flag(),
                Hits = impact["hits"].Text(),
                Target = impact["target"].Entity(),
                Damage = impact["damage"].Number(),
                KnockBack = impact["knockBack"].Number(),
                Effect = impact["effect"].Text(),
                Victims = saved["hit"].List(victim => victim.Id())
            };
        }

        internal JsonObject ToJson() => new JsonObject
        {
            ["attacker"] = EntityIds.ToJson(Attacker),
            ["node"] = Node,
            ["zone"] = new JsonObject
            {
                ["form"] = ShapeName,
                ["origin"] = Origin,
                ["direction"] = Direction,
                ["range"] = Range,
                ["angle"] = Angle,
                ["width"] = Width,
                ["followsAttacker"] = FollowsAttacker
            },
            ["timing"] = new JsonObject
            {
                ["from"] = From,
                ["activeFrom"] = ActiveFrom,
                ["activeUntil"] = ActiveUntil,
                ["until"] = Until,
                ["landed"] = HasLanded
            },
            ["impact"] = new JsonObject
            {
                ["hits"] = Hits,
                ["target"] = EntityIds.ToJson(Target),
                ["damage"] = Damage,
                ["knockBack"] = KnockBack,
                ["effect"] = Effect
            },
            ["hit"] = Victims.Select(EntityIds.ToJson)
        };
    }
}
