using System;
using System.Collections.Generic;
using System.Linq;
using Deadwood.Internal;

namespace Deadwood
{
    /// <summary>
    /// Moves projectiles through one tick. A projectile's line is tested against the walls, and against each body's own
    /// motion in that time, so that nothing is skipped at any speed. It changes no creature.
    /// </summary>
    internal sealed class Flight
    {
        /// <summary>A projectile stops this far short of a wall, so that its place is in the open.</summary>
        private const double WallGap = 0.01;

        /// <summary>A share of a step that is past its end.</summary>
        private const double Never = 2;

        private readonly Life life;

        /// <summary>When the tick began, in microseconds.</summary>
        private readonly double from;
        private readonly double tickSeconds;

        /// <summary>How far from a projectile's line the feet of a body that touches it can now be.</summary>
        private readonly double margin;

        public Flight(Life life)
        {
            this.life = life;
            from = life.Now - life.TickLength;
            tickSeconds = life.TickLength / 1e6;
            foreach (Being being in life.Beings)
            {
                double size = Math.Max(being[Measure.Width], being[Measure.Height]);
                margin = Math.Max(margin, size / 2 + being.Velocity.Length * tickSeconds);
            }
        }

        /// <summary>What has stopped a projectile in a tick, if anything.</summary>
        public enum Ending { None, Body, Wall, LifeSpan }

        /// <summary>Moves a projectile, and fills an empty list with the bodies that it meets, in order.</summary>
        public Ending Move(Projectile projectile, ProjectileRow type, List<Hit> hits)
        {
            double seconds = Math.Max(0, Math.Min(life.Now, projectile.Until) - from) / 1e6;
            Steer(projectile, type, seconds);
            double length = type.speed * seconds;
            double clear = length == 0 ? 1 : Raycast(projectile, projectile.At, Ahead(projectile, length));
            FindHits(projectile, type, seconds, clear, hits);

            int left = Math.Max(1, type.pierce + 1 - projectile.Pierced.Count);
            if (hits.Count > left) hits.RemoveRange(left, hits.Count - left);
            if (hits.Count > 0)
                projectile.Pierced = projectile.Pierced.Concat(hits.Select(hit => hit.Being.Id)).ToArray();
            if (hits.Count == left)
            {
                projectile.At = hits[left - 1].At;
                return Ending.Body;
            }
            if (clear < 1)
            {
                projectile.At = Ahead(projectile, Math.Max(0, length * clear - WallGap));
                return Ending.Wall;
            }
            projectile.At = Ahead(projectile, length);
            return life.Now >= projectile.Until ? Ending.LifeSpan : Ending.None;
        }

        /// <summary>Whom the blast of a projectile that has stopped reaches, beside those that it has hit.</summary>
        public List<Being> CaughtInBlast(Projectile projectile, ProjectileRow type)
        {
            if (type.blastRadius == 0) return new List<Being>();
            List<Being> caught =
                life.Entities.LivingWithin(life.Find(projectile.Shooter), projectile.At, type.blastRadius + margin);
            caught.RemoveAll(being => !CanHit(projectile, type, being)
                || being.Position.DistanceTo(projectile.At) > type.blastRadius + being[Measure.Width] / 2
                || Raycast(projectile, projectile.At, being.Position) < 1);
            return caught;
        }

        private static Point Ahead(Projectile projectile, double metres) =>
            Directions.Moved(projectile.At, projectile.Direction, metres);

        private void Steer(Projectile projectile, ProjectileRow type, double seconds)
        {
            Being target = type.homing == 0 ? null : life.Find(projectile.Target);
            if (target == null || !target.IsAlive || projectile.Pierced.Contains(target.Id)) return;
            Point wanted = Directions.Between(projectile.At, target.Position, projectile.Direction);
            projectile.Direction = Directions.Towards(projectile.Direction, wanted, type.homing * seconds);
        }

        /// <summary>Clear is the share of its step that lies before the first wall.</summary>
        private void FindHits(Projectile projectile, ProjectileRow type, double seconds, double clear, List<Hit> hits)
        {
            double length = type.speed * seconds, half = length * clear / 2;
            Being shooter = life.Find(projectile.Shooter);
            double range = half + type.radius + margin;
            using (Scratch<Being> near = life.Entities.LivingWithin(shooter, Ahead(projectile, half), range))
            {
                foreach (Being being in near)
                {
                    double share = CanHit(projectile, type, being) ? Meeting(projectile, type, seconds, being) : Never;
                    if (!(share <= clear)) continue;
                    Point at = Ahead(projectile, length * share);

                    // A wide body can reach through a thin wall, and is not hit from the far side.
                    if (!being.IsAloft && Raycast(projectile, at, PlaceAt(being, seconds * share)) != 1) continue;

                    // Bodies that are met together stay in id order, which List.Sort does not promise.
                    int index = hits.Count;
                    while (index > 0 && hits[index - 1].Share > share) index--;
                    hits.Insert(index, new Hit { Being = being, Share = share, At = at });
                }
            }
        }

        private bool CanHit(Projectile projectile, ProjectileRow type, Being being)
        {
            long shooter = projectile.Shooter;
            if (being.Id == shooter || being.Rider == shooter || being.Mount == shooter) return false;
            if (projectile.Pierced.Contains(being.Id)) return false;
            return being.Id == projectile.Target
                || !life.Content.Creatures.TryGetValue(projectile.ShooterKind, out CompiledCreature kind)
                || kind.Faction.CanHit(being.Faction, type.hits);
        }

        /// <summary>
        /// The share of the step at which the projectile first touches a body; more than 1 if it does not. A body is a
        /// stretched sphere.
        /// </summary>
        private double Meeting(Projectile projectile, ProjectileRow type, double seconds, Being being)
        {
            Point start = projectile.At, direction = projectile.Direction;
            Point velocity = being.Velocity, was = PlaceAt(being, 0);
            double length = type.speed * seconds, reach = being[Measure.Width] / 2 + type.radius;
            double squash = reach / (being[Measure.Height] / 2 + type.radius);
            double x = start.x - was.x, y = start.y - was.y, z = (start.z - was.z) * squash;
            double dx = direction.x * length - velocity.x * seconds;
            double dy = direction.y * length - velocity.y * seconds;
            double dz = (direction.z * length - velocity.z * seconds) * squash;
            double a = dx * dx + dy * dy + dz * dz;
            double b = x * dx + y * dy + z * dz;
            double c = x * x + y * y + z * z - reach * reach;

            // It starts inside. One that is on its way out was shot by a neighbour, away from this body.
            if (c <= 0) return b <= 0 ? 0 : Never;
            return b < 0 && b * b >= a * c ? (-b - Math.Sqrt(b * b - a * c)) / a : Never;
        }

        /// <summary>Where a body was, so many seconds into the time that the projectiles fly through.</summary>
        private Point PlaceAt(Being being, double seconds) =>
            Directions.Moved(being.Position, being.Velocity, seconds - tickSeconds);

        private double Raycast(Projectile projectile, Point start, Point end) =>
            life.Surroundings.Raycast(life.Find(projectile.Shooter)?.Id ?? Value.None, start, end);

        /// <summary>A body that a projectile meets.</summary>
        public struct Hit
        {
            public Being Being;

            /// <summary>How much of the projectile's step lies before it.</summary>
            public double Share;
            public Point At;
        }
    }
}
