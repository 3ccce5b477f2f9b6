using System.Collections.Generic;

namespace Deadwood
{
    /// <summary>Holds the spawns of deaths until their delays are over, even if the body is removed first.</summary>
    internal sealed class DeathSpawnQueue
    {
        /// <summary>
        /// How far from its place each further creature of an entry may land, so that they do not overlap.
        /// </summary>
        private const double Scatter = 0.5;

        /// <summary>All engines hash this text. Changing it changes the random numbers.</summary>
        private static readonly int RandomId = RandomHash.IdOf("aftermath");

        private readonly Life life;
        private readonly Queue<PendingSpawn> waiting = new Queue<PendingSpawn>();

        public DeathSpawnQueue(Life life) => this.life = life;

        public void Queue(Being body)
        {
            foreach (DeathSpawn entry in body.Compiled.DeathSpawns)
            {
                if (!life.Props.HasRoom(waiting.Count)) continue;
                waiting.Enqueue(new PendingSpawn
                {
                    Body = body,
                    Entry = entry,
                    Due = life.Now + Numbers.Micros(entry.Delay),
                    Loot = entry.Kind == DeathSpawnKind.Loot
                        ? life.Content.Loot[entry.What].Roll(life, body, life.Find(body.Killer), entry.Index)
                        : null,
                    Position = body.Position,
                    Facing = body.Facing,
                });
            }
        }

        public void Advance()
        {
            for (int left = waiting.Count; left > 0; left--)
            {
                PendingSpawn pending = waiting.Dequeue();
                Being body = pending.Body;
                bool there = body.Phase != Phase.Gone;
                if (there && !Value.Same(body.Position, pending.Position))
                {
                    pending.Position = body.Position;
                    pending.Facing = body.Facing;
                }
                if (pending.Due > life.Now) waiting.Enqueue(pending);
                else Release(pending, there && (body.Phase == Phase.Dying || pending.Entry.Delay == 0));
            }
        }

        private void Release(PendingSpawn pending, bool bodyIsThere)
        {
            DeathSpawn entry = pending.Entry;
            Point at = Attachment.OffsetFrom(pending.Position, pending.Facing, entry.Offset);
            Attachment attachment = entry.IsAttached && bodyIsThere
                ? new Attachment
                {
                    Parent = pending.Body.Id,
                    Offset = entry.Offset,
                    GoesWithParent = entry.GoesWithParent
                }
                : null;
            if (pending.Loot != null) life.Props.Drop(pending.Body, pending.Loot, at);
            else if (entry.Kind == DeathSpawnKind.Creature) Spawn(pending, at, attachment);
            else
                life.Props.Add(
                    pending.Body,
                    new Prop(KindOf(entry), entry.What, entry.Amount, at) { Attachment = attachment },
                    entry.LifeSpan);
        }

        private void Spawn(PendingSpawn pending, Point at, Attachment attachment)
        {
            DeathSpawn entry = pending.Entry;
            int generation = pending.Body.Generation + 1;
            if (generation > SafetyLimit.Generations.Max)
            {
                life.Reporter.ReportLimit(SafetyLimit.Generations, SafetyLimit.Generations.Max);
                return;
            }
            for (int i = 0; i < entry.Amount; i++)
            {
                Point scattered = at;
                if (i > 0)
                    scattered += new Point(RandomOffset(pending.Body, 2 * i), RandomOffset(pending.Body, 2 * i + 1));
                Point place = FirstStandable(scattered, at) ?? pending.Position;
                Being born =
                    life.Births.Spawn(entry.What, place, "", being => being.Turn(pending.Facing), -1, generation);
                if (born == null) return;
                if (entry.LifeSpan >= 0 || attachment != null)
                    life.Props.Add(
                        born,
                        new Prop(PropKind.Lease, born.Creature, 1, born.Position) { Attachment = attachment },
                        entry.LifeSpan);
            }
        }

        private static PropKind KindOf(DeathSpawn entry)
        {
            if (entry.Kind == DeathSpawnKind.Sound) return PropKind.Sound;
            return entry.Kind == DeathSpawnKind.Effect ? PropKind.Effect : PropKind.Actor;
        }

        private Point? FirstStandable(Point first, Point second)
        {
            if (life.Space.CanStand(first, 0)) return first;
            return life.Space.CanStand(second, 0) ? second : (Point?)null;
        }

        private double RandomOffset(Being body, int draw) => (life.Roll(body.Id, RandomId, draw) * 2 - 1) * Scatter;

        /// <summary>One entry of one death.</summary>
        private sealed class PendingSpawn
        {
            public Being Body;
            public DeathSpawn Entry;
            public double Due;

            /// <summary>What a loot entry rolled on the first dying tick, while the killer was still there.</summary>
            public Loot Loot;

            /// <summary>Where the body was last seen.</summary>
            public Point Position, Facing;
        }
    }
}
