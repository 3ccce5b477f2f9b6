using System;
using System.Collections.Generic;
using System.Linq;
using Deadwood.Internal;

namespace Deadwood
{
    /// <summary>Holds the spawns of deaths until their delays are over, even if the body is removed first.</summary>
    internal sealed class DeathSpawnQueue : LifeSystem
    {
        /// <summary>
        /// How far from its place each further creature of an entry may land, so that they do not overlap.
        /// </summary>
        private const double Scatter = 0.5;

        /// <summary>All engines hash this text. Changing it changes the random numbers.</summary>
        private static readonly int RandomId = RandomHash.IdOf("aftermath");

        private Queue<PendingSpawn> waiting = new Queue<PendingSpawn>();

        public DeathSpawnQueue(Life life) : base(life, "deathSpawns") { }

        public void Queue(Being body)
        {
            foreach (DeathSpawn entry in body.Compiled.DeathSpawns)
            {
                if (!Life.Props.HasRoom(body.Creature, waiting.Count)) continue;
                waiting.Enqueue(new PendingSpawn
                {
                    Loot = entry.Kind == DeathSpawnKind.Loot
                        ? new LootRoll(Life, body).Roll(Life.Content.Loot[entry.What], entry.Index)
                        : null,
                    Body = LastSeen.Of(body),
                    Generation = body.Generation,
                    Entry = entry,
                    Due = Life.Now + Numbers.Micros(entry.Delay)
                });
            }
        }

        internal override void Run(TickPhase phase)
        {
            if (phase != TickPhase.Deaths) return;
            for (int left = waiting.Count; left > 0; left--)
            {
                PendingSpawn pending = waiting.Dequeue();

                // The game may have given the id to another creature since.
                Being body = Life.Find(pending.Body.Id);
                bool isThere = body?.Dying != null;
                if (isThere && body.Position.IsSomewhere && body.Position.DistanceTo(pending.Body.At) > 0)
                    pending.Body = LastSeen.Of(body);
                if (isThere) pending.Body.Being = body;
                if (pending.Due > Life.Now) waiting.Enqueue(pending);
                else Release(pending, isThere && (body.Phase == Phase.Dying || pending.Entry.Delay == 0));
            }
        }

        internal override object Write() => waiting.Select(pending => new JsonObject
        {
            ["body"] = pending.Body.ToJson(),
            ["generation"] = pending.Generation,
            ["entry"] = pending.Entry.ToJson(),
            ["due"] = pending.Due,
            ["loot"] = pending.Loot == null ? null : SavedItems.Write(pending.Loot)
        });

        internal override Action Read(Saved section, LoadedBeings beings)
        {
            PendingSpawn[] loaded = section.List(saved =>
            {
                DeathSpawn entry = DeathSpawn.Read(saved["entry"]);
                return new PendingSpawn
                {
                    Body = LastSeen.Read(saved["body"]),
                    Generation = saved["generation"].Int(0),
                    Entry = entry,
                    Due = saved["due"].Whole(),
                    Loot = entry.Kind == DeathSpawnKind.Loot ? SavedItems.ReadLoot(saved["loot"]) : null
                };
            });
            return () => waiting = new Queue<PendingSpawn>(loaded);
        }

        private static Prop PropOf(DeathSpawn entry, Point at)
        {
            if (entry.Kind == DeathSpawnKind.Sound) return new Prop(PropKind.Sound, entry.What, entry.Volume, at);
            PropKind kind = entry.Kind == DeathSpawnKind.Effect ? PropKind.Effect : PropKind.Actor;
            return new Prop(kind, entry.What, entry.Quantity, at);
        }

        private void Release(PendingSpawn pending, bool bodyIsThere)
        {
            DeathSpawn entry = pending.Entry;
            Point at = pending.Body.OffsetBy(entry.Offset);
            Attachment attachment = !entry.IsAttached || !bodyIsThere ? null : new Attachment
            {
                Parent = pending.Body.Id,
                Offset = entry.Offset,
                GoesWithParent = entry.GoesWithParent
            };
            if (pending.Loot != null) Life.Props.Drop(pending.Body, pending.Loot, at);
            else if (entry.IsCreature) Spawn(pending, at, attachment);
            else Life.Props.Add(pending.Body, PropOf(entry, at), entry.LifeSpan, attachment);
        }

        private void Spawn(PendingSpawn pending, Point at, Attachment attachment)
        {
            DeathSpawn entry = pending.Entry;
            LastSeen body = pending.Body;
            if (pending.Generation >= SafetyLimit.Generations.Max)
            {
                Life.Reporter.ReportLimit(SafetyLimit.Generations, SafetyLimit.Generations.Max, entry.What);
                return;
            }

            // An edit may have taken the creature away since this was queued.
            if (!at.IsSomewhere || !Life.Content.Creatures.ContainsKey(entry.What)) return;
            for (int i = 0; i < entry.Quantity; i++)
            {
                Point scattered = at;
                if (i > 0) scattered += new Point(RandomOffset(body, 2 * i), RandomOffset(body, 2 * i + 1));
                Point place = FirstStandable(scattered, at) ?? body.At;
                Being born = Life.Births.Spawn(
                    entry.What, place, "", being => being.Turn(body.Facing), SpawnCap.None, pending.Generation + 1);
                if (born == null) return;
                if (entry.LifeSpan < 0 && attachment == null) continue;
                var lease = new Prop(PropKind.Lease, born.Creature, 1, born.Position);
                Life.Props.Add(LastSeen.Of(born), lease, entry.LifeSpan, attachment);
            }
        }

        private Point? FirstStandable(Point first, Point second)
        {
            if (Life.Terrain.CanStand(Value.None, first, 0)) return first;
            return Life.Terrain.CanStand(Value.None, second, 0) ? second : (Point?)null;
        }

        private double RandomOffset(LastSeen body, int draw) => (Life.Roll(body.Id, RandomId, draw) * 2 - 1) * Scatter;

        /// <summary>One entry of one death.</summary>
        private sealed class PendingSpawn
        {
            public LastSeen Body;

            /// <summary>How many deaths in a row had spawned the creature that died.</summary>
            public int Generation;
            public DeathSpawn Entry;
            public double Due;

            /// <summary>What a loot entry rolled on the first dying tick, while the killer was still there.</summary>
            public Loot Loot;
        }
    }
}
