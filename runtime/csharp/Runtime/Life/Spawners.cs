using System;
using System.Collections.Generic;
using System.Linq;
using Deadwood.Internal;

namespace Deadwood
{
    /// <summary>
    /// A spawn rule to run. An area replaces the rule's own area or points, and a cap replaces its cap.
    /// </summary>
    public sealed class Spawner
    {
        public readonly string Rule;
        public readonly Area Area;
        public readonly int? Cap;

        public Spawner(string rule, Area area = null, int? cap = null)
        {
            Rule = rule;
            Area = area;
            Cap = cap;
        }
    }

    /// <summary>Runs spawn rules.</summary>
    public sealed class Spawners
    {
        private readonly Life life;
        private readonly Dictionary<int, int> alive = new Dictionary<int, int>();
        private ActiveSpawner[] active = Array.Empty<ActiveSpawner>();

        internal Spawners(Life life) => this.life = life;

        /// <summary>Runs these rules, in place of any others. Their times count from time 0.</summary>
        public void Use(IEnumerable<Spawner> spawners) => active = spawners
            .Select((it, i) =>
                new ActiveSpawner(life, i, Bundle.Named(life.Content.Rules, it.Rule, "spawn rule"), it.Area, it.Cap))
            .ToArray();

        internal void Count(Being being, int change) => alive[being.Spawner] = AliveOf(being.Spawner) + change;

        /// <summary>Spawns what is due after a time.</summary>
        internal void Advance(double before) => Array.ForEach(active, spawner => spawner.Advance(before));

        private int AliveOf(int spawner) => alive.TryGetValue(spawner, out int count) ? count : 0;

        /// <summary>One running spawn rule, with its progress.</summary>
        private sealed class ActiveSpawner
        {
            /// <summary>How many places are tried for a group, and then for each of its members.</summary>
            private const int Tries = 16;
            private const double UsualWidth = 0.6;

            private readonly Life life;
            private readonly SpawnRule rule;
            private readonly SpawnRow row;
            private readonly Agent agent;
            private readonly Area area;
            private readonly int index, cap;

            /// <summary>How many each wave has spawned.</summary>
            private readonly double?[] waveCounts;
            private int draws, room;

            /// <summary>The round in which the condition rolls. All the places of one attempt share it.</summary>
            private int round;

            /// <summary>The latest fault of its expressions, which is reported once a tick.</summary>
            private string fault;

            public ActiveSpawner(Life life, int index, SpawnRule rule, Area area, int? cap)
            {
                this.life = life;
                this.index = index;
                this.rule = rule;
                row = rule.Row;
                this.area = area ?? rule.Area;
                this.cap = cap ?? row.cap;
                waveCounts = new double?[rule.Waves.Length];
                // Its random numbers come from an agent id that no creature will ever have.
                agent = new Agent(int.MaxValue - index, null, rule.Program);
            }

            public void Advance(double before)
            {
                double wave = rule.WaveAt(life.Now);
                draws = 0;
                fault = null;
                room = cap - life.Spawners.AliveOf(index);
                agent["~/wave"] = wave;
                if (wave > rule.WaveAt(before)) life.Reporter.Add(new LifeEvent(EventKind.Wave, null, row.name, wave));
                Point? centre = rule.HasGroup(before, life.Now) && room > 0 ? Place() : null;
                double size = centre == null ? 0 : Evaluate(rule.GroupSize, draws++).Number;
                for (int i = 0; i < size && room > 0; i++) Spawn("", centre.Value);
                for (int i = 0; i < waveCounts.Length; i++)
                    waveCounts[i] = SpawnWave(rule.Waves[i], waveCounts[i] ?? rule.DueBy(rule.Waves[i], before));
                life.Reporter.Fault(null, fault);
            }

            private static Point? Attempt(Func<Point> make, Func<Point, bool> fits)
            {
                for (int i = 0; i < Tries; i++)
                {
                    Point spot = make();
                    if (fits(spot)) return spot;
                }
                return null;
            }

            /// <summary>
            /// A wave that lacks room or a place spawns the rest later, but never owes more than one round's count.
            /// </summary>
            private double SpawnWave(Wave wave, double already)
            {
                double due = rule.DueBy(wave, life.Now);
                double done = Math.Max(Math.Min(already, due), due - wave.Count);
                for (; done < due && room > 0; done++)
                {
                    Point? centre = Place();
                    if (centre == null || !Spawn(wave.Creature, centre.Value)) break;
                }
                return done;
            }

            private bool Spawn(string wanted, Point centre)
            {
                string creature =
                    wanted.Length > 0 ? wanted : RandomHash.Pick(row.creatures, each => each.weight, Roll())?.creature;
                if (creature == null) return false;
                double width = life.Content.Creatures[creature].Row.usualWidth;
                Point? at = Attempt(
                    () => centre + new Point(Roll() * 2 - 1, Roll() * 2 - 1) * row.spread,
                    spot => centre.DistanceTo(spot) <= row.spread && (area == null || area.Contains(spot))
                        && IsFit(spot, width));
                if (at == null && !IsFit(centre, width)) return false;
                bool born = life.Births.Spawn(creature, at ?? centre, row.name, null, index, 0) != null;
                room = born ? room - 1 : 0;
                return born;
            }

            /// <summary>Starts an attempt, and looks for its place.</summary>
            private Point? Place()
            {
                round = draws++;
                return Attempt(
                    () => area != null || row.points.Length == 0
                        ? (area ?? life.Space.Bounds).At(Roll(), Roll())
                        : row.points[(int)(Roll() * row.points.Length)],
                    spot => IsFit(spot, UsualWidth));
            }

            private bool IsFit(Point spot, double width)
            {
                double least = row.minPlayerDistance;
                double most = row.maxPlayerDistance.Length == 0 ? -1 : row.maxPlayerDistance[0];
                agent["~/spot"] = spot;
                Func<Being, bool> tooNear = being => being.IsAlive && being.Position.DistanceTo(spot) < least;
                return life.Space.CanStand(spot, width)
                    && Evaluate(rule.When, round).Bool
                    && (least == 0 || life.Space.Nearest(spot, least, "player", tooNear) == null)
                    && (most < 0 || life.Space.Nearest(spot, most, "player", being => being.IsAlive) != null);
            }

            private Value Evaluate(Code code, int inRound)
            {
                life.TakeFault();
                Value value = code(life.FrameOf(agent, inRound));
                fault = life.TakeFault() ?? fault;
                return value;
            }

            private double Roll() => life.Roll(agent.Id, RandomHash.IdOf(row.name), draws++);
        }
    }
}
