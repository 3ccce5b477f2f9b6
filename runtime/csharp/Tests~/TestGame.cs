using System;
using System.Collections.Generic;
using System.Linq;
using static Deadwood.Tests.TraceLines;

namespace Deadwood.Tests
{
    /// <summary>A game that has its own entities, under sparse ids, as in ScriptedGame.java.</summary>
    internal sealed class TestGame
    {
        public readonly GamePositions Positions;
        public readonly GameHealth Health;
        public readonly GameBodies Bodies;

        /// <summary>Is told of all the damage that the game applies.</summary>
        public Action<long, double> OnDamage = (victim, amount) => { };

        private readonly SortedDictionary<long, Thing> things = new SortedDictionary<long, Thing>();
        private readonly TestField ground;
        private readonly GameNavigation navigation;
        private int made;

        public TestGame(TestField ground)
        {
            this.ground = ground;
            Positions = new ThingPositions { Game = this };
            Health = new ThingHealth { Game = this };
            Bodies = new ThingBodies { Game = this };
            navigation = new SlowNavigation { Game = this };
        }

        public GameWorld World() => new GameWorld(Positions)
        {
            Senses = new ThingSenses { Game = this },
            Navigation = navigation,
            Health = Health,
            Terrain = new Terraces { Field = ground },
            Bodies = Bodies
        };

        /// <summary>Ids have a generation in their high bits, and do not rise.</summary>
        public long Add(Point at)
        {
            long id = ((long)(made * 7 % 5) << 40) + made * 3L;
            made++;
            things[id] = new Thing { At = at };
            return id;
        }

        /// <summary>Each walker whose path has been found takes one tick's step, straight at its goal.</summary>
        public void Move()
        {
            foreach (Thing thing in things.Values.Where(each => each.Request != null && each.Polls > 2))
            {
                WalkRequest request = thing.Request.Value;
                Point to = request.Target == Value.None ? request.To : Positions.Position(request.Target);
                double distance = thing.At.DistanceTo(to);
                if (distance > 0 && distance < 1000)
                    thing.At += (to - thing.At) * Math.Min(1, request.Speed / 20 / distance);
            }
        }

        private Thing Find(long id) => things.TryGetValue(id, out Thing thing) ? thing : null;

        private sealed class Thing
        {
            public Point At, Facing = new Point(1, 0);
            public double Health = 6;
            public WalkRequest? Request;
            public int Polls;
        }

        private sealed class ThingPositions : GamePositions
        {
            public TestGame Game;

            public override Point Position(long id) => Game.Find(id)?.At ?? Point.Nowhere;

            public override Point Facing(long id) => Game.Find(id)?.Facing ?? Point.Nowhere;

            /// <summary>A walker seems to go the way that it faces.</summary>
            public override Point Velocity(long id)
            {
                Thing thing = Game.Find(id);
                if (thing?.Request == null) return new Point(0, 0);
                return new Point(thing.Facing.x * 2, thing.Facing.y * 2, 0.25);
            }

            public override double Width(long id) => 0.5;

            public override void Face(long id, Point at)
            {
                Point offset = at.Flat - Game.things[id].At.Flat;
                if (offset.Length > 0 && offset.Length < 1000) Game.things[id].Facing = offset / offset.Length;
            }

            public override void Push(long id, Point offset) => Game.things[id].At += offset;

            public override void Place(long id, Point at) => Game.things[id].At = at;
        }

        private sealed class ThingBodies : GameBodies
        {
            public TestGame Game;

            public override long Create(string creature, Point at) => Game.Add(at);

            public override void Destroy(long id) => Game.things.Remove(id);

            public override void SetAnimation(long id, string flag, bool isOn) =>
                Game.ground.Lines.Add($"animate {id} {flag} {(isOn ? "true" : "false")}");
        }

        private sealed class ThingSenses : GameSenses
        {
            public TestGame Game;

            /// <summary>It gives all, the last first, and one that does not exist.</summary>
            public override void Near(long asker, Point centre, double range, string tag, ICollection<long> found)
            {
                foreach (long id in Game.things.Keys.Reverse()) found.Add(id);
                found.Add(1);
            }

            public override bool CanSee(long asker, long other) =>
                (Game.Positions.Position(asker).x < 12) == (Game.Positions.Position(other).x < 12);

            public override double Raycast(long asker, Point from, Point to) => Game.ground.Raycast(from, to);
        }

        private sealed class SlowNavigation : GameNavigation
        {
            public TestGame Game;

            public override void Request(long walker, WalkRequest request)
            {
                Game.ground.Lines.Add("request " + Row(
                    walker, request.To, request.Target, request.Speed, request.Within,
                    request.Route.HasFlag(Route.ThroughDoors), request.Route.HasFlag(Route.AvoidWater)));
                Game.things[walker].Request = request;
                Game.things[walker].Polls = 0;
            }

            public override WalkProgress Poll(long walker)
            {
                Thing thing = Game.things[walker];
                if (++thing.Polls <= 2) return WalkProgress.Pending;
                if (thing.Request.Value.To.x > 14) return WalkProgress.Failed;
                return thing.Polls > 25 ? WalkProgress.Arrived : WalkProgress.Moving;
            }

            public override void Stop(long walker)
            {
                Game.ground.Lines.Add("stop " + walker);
                Game.things[walker].Request = null;
            }

            public override bool CanReach(long walker, Point to, Route route) =>
                to.x <= 14 && !(route.HasFlag(Route.AvoidWater) && to.x < 3);

            public override Point Obstacle(long walker) =>
                Game.ground.HasDoor(Game.Positions.Position(walker)) ? TestField.Door : Point.Nowhere;
        }

        private sealed class ThingHealth : GameHealth
        {
            public TestGame Game;

            public override bool Owns(long id) => id % 4 != 1;

            public override double Health(long id) => Game.Find(id)?.Health ?? 0;

            public override void SetHealth(long id, double health) => Game.things[id].Health = health;

            /// <summary>Its armour takes half a point from each hit.</summary>
            public override void Damage(long victim, long attacker, double amount, string cause)
            {
                double done = Math.Min(Health(victim), Math.Max(0, amount - 0.5));
                Game.ground.Lines.Add("damage " + Row(victim, attacker, done, cause));
                SetHealth(victim, Health(victim) - done);
                Game.OnDamage(victim, done);
            }
        }

        private sealed class Terraces : GameTerrain
        {
            public TestField Field;

            public override string Difficulty => Field.Difficulty;

            public override double Daylight => Field.Daylight;

            public override Area Bounds => Field.Bounds;

            public override bool HasRoof(long asker, Point at) => at.z < 1 && asker % 2 == 0;

            public override double WaterDepth(long asker, Point at) => Field.WaterDepth(at);

            public override bool HasDoor(long asker, Point at) => Field.HasDoor(at);

            public override void BreakDoor(long breaker, Point at)
            {
                Field.Lines.Add("break " + Row(breaker, at));
                Field.BreakDoor(at);
            }

            public override IReadOnlyList<Point> Places(long asker, string tag) =>
                new[] { new Point(6, 6, 3), new Point(2, 9), new Point(13, 3, 2.25) };

            public override Point Ground(long asker, Point near) =>
                near.y > 15 ? Point.Nowhere : new Point(near.x, near.y, Math.Floor(near.x / 4) * 0.75);

            public override bool CanStand(long asker, Point at, double width) => Field.CanStand(at, width);
        }
    }
}
