using System;
using System.Collections.Generic;
using System.Linq;
using Deadwood.Internal;

namespace Deadwood
{
    /// <summary>
    /// A projectile in flight. Its height is that of the feet of a creature that it would hit squarely, so draw it
    /// higher.
    /// </summary>
    public sealed class Projectile
    {
        internal Projectile() { }

        public long Id { get; internal set; }

        /// <summary>The name of its file.</summary>
        public string Kind { get; internal set; }

        public Point At { get; internal set; }

        /// <summary>A step of one metre.</summary>
        public Point Direction { get; internal set; }

        /// <summary>When its life span ends, in microseconds.</summary>
        public double Until { get; internal set; }

        public double Damage { get; internal set; }

        /// <summary>An id. That creature may have gone since.</summary>
        public long Shooter { get; internal set; }

        /// <summary>The name of the shooter's kind, which says who its friends are.</summary>
        public string ShooterKind { get; internal set; }

        /// <summary>The id of the creature that it was aimed at, or Value.None.</summary>
        public long Target { get; internal set; }

        /// <summary>The ids of those that it has hit.</summary>
        public IReadOnlyList<long> Pierced { get; internal set; } = Array.Empty<long>();

        internal static Projectile Read(Saved saved) => new Projectile
        {
            Id = (long)saved["id"].Whole(),
            Kind = saved["kind"].Text(),
            At = saved["at"].Point(),
            Direction = saved["direction"].Point(),
            Until = saved["until"].Whole(),
            Damage = saved["damage"].Number(),
            Shooter = saved["shooter"].Id(),
            ShooterKind = saved["shooterKind"].Text(),
            Target = saved["target"].Entity(),
            Pierced = saved["pierced"].List(victim => victim.Id())
        };

        internal JsonObject ToJson() => new JsonObject
        {
            ["id"] = Id,
            ["kind"] = Kind,
            ["at"] = At,
            ["direction"] = Direction,
            ["until"] = Until,
            ["damage"] = Damage,
            ["shooter"] = EntityIds.ToJson(Shooter),
            ["shooterKind"] = ShooterKind,
            ["target"] = EntityIds.ToJson(Target),
            ["pierced"] = Pierced.Select(EntityIds.ToJson)
        };
    }

    /// <summary>A kind of projectile, with the program that has its reaction.</summary>
    internal sealed class ProjectileType
    {
        public readonly ProjectileRow Row;
        public readonly Program Program;

        public ProjectileType(ProjectileRow row, Linker linker)
        {
            Row = row;
            Program = linker.Program(row.program);
        }
    }
}
