using System;
using System.Collections.Generic;
using System.Linq;
using Deadwood.Internal;

namespace Deadwood
{
    /// <summary>Projectiles: shooting them, and what their hits do. They fly from the tick after their shot.</summary>
    internal sealed class ProjectileSystem : LifeSystem
    {
        /// <summary>All engines hash this text. Changing it changes the random numbers.</summary>
        private static readonly int RandomId = RandomHash.IdOf("spread");

        private List<Projectile> flying = new List<Projectile>();
        private long nextId;

        /// <summary>Those from this id on were shot in the tick under way.</summary>
        private long firstNew;

        public ProjectileSystem(Life life) : base(life, "projectiles") { }

        public Projectile[] All() => flying.ToArray();

        public ProjectileType TypeOf(string name) => Bundle.Named(Life.Content.Projectiles, name, "projectile");

        /// <summary>Fires one shot at a place. The target is the id of the creature that is there, or none.</summary>
        public void Shoot(Being shooter, ProjectileType type, Point at, long target, double damage)
        {
            Life.RequireNotThinking();
            Point from = shooter.Position;
            if (!from.IsSomewhere) return;
            shooter.StruckAt = Life.TickNumber;
            ProjectileRow row = type.Row;
            Point aim = Directions.Between(from, Lead(from, at, Life.Entities.Velocity(target), row), shooter.Facing);
            for (int i = 0; i < row.count && HasRoom(shooter); i++)
            {
                double offset = AngleOf(i, row, shooter);
                var shot = new Projectile
                {
                    Id = nextId++,
                    Kind = row.name,
                    At = from,
                    Direction = offset == 0 ? aim : Directions.Turned(aim, offset),
                    Until = Life.Now + Numbers.Micros(row.lifeSpan),
                    Damage = damage,
                    Shooter = shooter.Id,
                    ShooterKind = shooter.Creature,
                    Target = target
                };
                flying.Add(shot);
                Report(EventKind.Shoot, shot, target);
            }
        }

        internal override void AddTo(LifeVocabulary vocabulary) =>
            vocabulary.All.Nodes["shoot"] = site => vocabulary.CodeOf(site, Shooting(site), it => Reasons.NoTarget);

        internal override void StartTick() => firstNew = nextId;

        internal override void Run(TickPhase phase)
        {
            if (phase == TickPhase.Effects && flying.Count > 0) AdvanceAll();
        }

        /// <summary>It is apart from Run, whose every call would otherwise allocate what the lambda captures.</summary>
        private void AdvanceAll()
        {
            var flight = new Flight(Life);
            List<Projectile> before = flying;
            flying = new List<Projectile>(before.Count);

            // All are moved before any hit takes effect, so the order in which they were shot does not matter.
            Life.Reactions.Batch(() =>
            {
                foreach (Projectile projectile in before)
                {
                    if (!Life.Content.Projectiles.TryGetValue(projectile.Kind, out ProjectileType type)) continue;
                    if (projectile.Id >= firstNew || Advance(projectile, type, flight)) flying.Add(projectile);
                }
            });
        }

        internal override object Write() => nextId == 0
            ? null
            : new JsonObject { ["nextId"] = nextId, ["all"] = flying.Select(projectile => projectile.ToJson()) };

        internal override Action Read(Saved section, LoadedBeings beings)
        {
            long savedNextId = section.IsPresent ? (long)section["nextId"].Whole(0) : 0;
            Projectile[] loaded = section.IsPresent ? section["all"].List(Projectile.Read) : Array.Empty<Projectile>();
            return () =>
            {
                nextId = savedNextId;
                flying = loaded.ToList();
            };
        }

        /// <summary>
        /// Where to aim, so as to meet a target that keeps its velocity. For one that is too fast to meet, the present
        /// distance sets the time.
        /// </summary>
        private static Point Lead(Point from, Point at, Point velocity, ProjectileRow type)
        {
            Point offset = at - from;
            double a = Directions.Dot(velocity, velocity) - type.speed * type.speed;
            double b = Directions.Dot(offset, velocity), c = Directions.Dot(offset, offset);
            double seconds = a < 0 ? (-b - Math.Sqrt(b * b - a * c)) / a : Math.Sqrt(c) / type.speed;
            return Directions.Moved(at, velocity, seconds * type.lead);
        }

        private LifeVocabulary.Plan Shooting(Site site)
        {
            Code entity = Aim.EntityIn(site, "at");
            return it =>
            {
                ProjectileType type = TypeOf(it["projectile"].Text);
                Point at = it["at"].Point;
                if (!at.IsSomewhere) return null;
                long target = entity == null ? Value.None : entity(it.Run).Entity;
                Life.Surroundings.Face(it.Run, site.Compiled, at);
                return () => Shoot(it.Self, type, at, target, it.Or("damage", type.Row.damage).Number);
            };
        }

        /// <summary>Takes a projectile one tick further, and returns whether it flies on.</summary>
        private bool Advance(Projectile projectile, ProjectileType type, Flight flight)
        {
            Flight.Ending ending;
            using (Scratch<Flight.Hit> hits = Scratch<Flight.Hit>.Take())
            {
                ending = flight.Move(projectile, type.Row, hits);
                foreach (Flight.Hit hit in hits) Hit(projectile, type, hit.Being, hit.At, projectile.Direction);
            }
            if (ending == Flight.Ending.None) return true;
            if (ending == Flight.Ending.Wall) React(projectile, type, Value.None, projectile.At);
            foreach (Being victim in flight.CaughtInBlast(projectile, type.Row))
            {
                Point away = Directions.AlongGround(projectile.At, victim.Position, projectile.Direction);
                Hit(projectile, type, victim, victim.Position, away);
            }
            int count = projectile.Pierced.Count;
            Report(EventKind.Impact, projectile, count > type.Row.pierce ? projectile.Pierced[count - 1] : Value.None);
            return false;
        }

        private void Hit(Projectile projectile, ProjectileType type, Being victim, Point at, Point away)
        {
            ProjectileRow row = type.Row;
            Life.Combat.Hit(victim, projectile.Shooter, projectile.Damage, row.name, away, row.knockBack, row.effect);
            React(projectile, type, victim.Id, at);
        }

        private void React(Projectile projectile, ProjectileType type, long other, Point at) => Life.Reactions.Batch(
            () => Life.Reactions.RunShared(projectile.Shooter, type.Program, "onHit", other, "at", at));

        /// <summary>
        /// The degrees by which one of a shot's projectiles differs from the aim. A full circle has no two at its seam.
        /// </summary>
        private double AngleOf(int index, ProjectileRow type, Being shooter)
        {
            if (type.count == 1) return (Life.Roll(shooter.Id, RandomId, unchecked((int)nextId)) - 0.5) * type.spread;
            if (type.spread != 360) return type.spread * index / (type.count - 1) - type.spread / 2;
            double angle = 360.0 * index / type.count;
            return angle > 180 ? angle - 360 : angle;
        }

        private bool HasRoom(Being shooter)
        {
            if (flying.Count < SafetyLimit.Projectiles.Max) return true;
            Life.Reporter.ReportLimit(SafetyLimit.Projectiles, SafetyLimit.Projectiles.Max, shooter.Creature);
            return false;
        }

        private void Report(EventKind kind, Projectile projectile, long target) =>
            Life.Reporter.Add(new LifeEvent(kind, Life.Find(projectile.Shooter), projectile.Kind)
            {
                Entity = projectile.Shooter,
                Creature = projectile.ShooterKind,
                Other = target,
                At = projectile.At,
                Projectile = projectile
            });
    }
}
