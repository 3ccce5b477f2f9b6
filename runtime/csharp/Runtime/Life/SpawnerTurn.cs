using System;
using System.Collections.Generic;
using Deadwood.Internal;

namespace Deadwood
{
    /// <summary>One spawner's part of one tick.</summary>
    internal sealed class SpawnerTurn
    {
        /// <summary>How many places are tried for a group, and then for each of its members.</summary>
        private const int Tries = 16;
        private const double UsualWidth = 0.6;

        private readonly Life life;
        private readonly SpawnRule rule;
        private readonly SpawnRow row;
        private readonly Agent agent;

        /// <summary>Null if neither the spawner nor its rule names one.</summary>
        private readonly Area area;
        private readonly int index, cap;
        private int draws;

        /// <summary>How many more its cap allows; negative until that has been counted.</summary>
        private long room = -1;

        /// <summary>The round in which the condition rolls. All the places of one attempt share it.</summary>
        private int round;

        /// <summary>The latest fault of its expressions, which is reported once for the turn.</summary>
        private string fault;

        public SpawnerTurn(Life life, int index, Spawner spawner, SpawnRule rule)
        {
            this.life = life;
            this.index = index;
            this.rule = rule;
            row = rule.Row;
            area = spawner.Area ?? rule.Area;
            cap = spawner.Cap ?? row.cap;

            // Its random numbers are those of an agent with an id that the preview never reaches.
            agent = new Agent(int.MaxValue - index, null, rule.Program);
        }

        /// <summary>
        /// Spawns what has fallen due since the tick before, and notes how many each wave has now brought.
        /// </summary>
        public void Take(int respawnsDue, Dictionary<string, double> earlier, Dictionary<string, double> waveCounts)
        {
            double before = life.PreviousTime, number = rule.WaveAt(life.Now);
            agent["~/wave"] = number;
            if (number > rule.WaveAt(before)) life.Reporter.Add(new LifeEvent(EventKind.Wave, null, row.name, number));
            int groups = Math.Max(rule.HasGroup(before, life.Now) ? 1 : 0, rule.Waves.Length == 0 ? respawnsDue : 0);
            for (int i = 0; i < groups && HasRoom(); i++) SpawnGroup();
            foreach (Wave wave in rule.Waves)
            {
                string key = FormattableString.Invariant(
                    $"{index} {row.name} {(long)wave.At} {wave.Count} {(long)wave.Over} {wave.Creature}");
                while (waveCounts.ContainsKey(key)) key += "'";

                // A wave that an edit has added does not catch up on the time before the edit.
                waveCounts[key] =
                    Bring(wave, earlier.TryGetValue(key, out double done) ? done : rule.DueBy(wave, before));
            }
            life.Reporter.Fault(null, fault);
        }

        private void SpawnGroup()
        {
            Point? centre = Place();
            double size = centre == null ? 0 : Evaluate(rule.GroupSize, draws++).Number;
            for (int i = 0; i < size && HasRoom(); i++) Spawn("", centre.Value);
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
        private double Bring(Wave wave, double already)
        {
            double due = rule.DueBy(wave, life.Now);
            double done = Math.Max(Math.Min(already, due), due - wave.Count);
            for (; done < due && HasRoom(); done++)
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
                () => Ground(centre + new Point(Roll() * 2 - 1, Roll() * 2 - 1) * row.spread),
                spot => centre.Flat.DistanceTo(spot.Flat) <= row.spread && (area == null || area.Contains(spot))
                    && IsFit(spot, width));
            if (at == null && !IsFit(centre, width)) return false;
            bool born = life.Births.Spawn(creature, at ?? centre, row.name, null, new SpawnCap(index, ""), 0) != null;
            room = born ? room - 1 : 0;
            return born;
        }

        /// <summary>Starts an attempt, and looks for its place.</summary>
        private Point? Place()
        {
            round = draws++;
            return Attempt(
                () => area != null || row.points.Length == 0
                    ? Ground((area ?? life.Terrain.Bounds).At(Roll(), Roll()))
                    : row.points[(int)(Roll() * row.points.Length)],
                spot => IsFit(spot, UsualWidth));
        }

        private Point Ground(Point near) => life.Terrain.Ground(Value.None, near);

        private bool IsFit(Point spot, double width)
        {
            agent["~/spot"] = spot;
            return spot.IsSomewhere
                && life.Terrain.CanStand(Value.None, spot, width)
                && Evaluate(rule.When, round).Bool
                && (row.minPlayerDistance == 0 || !HasPlayerWithin(spot, Numbers.NextDown(row.minPlayerDistance)))
                && (row.maxPlayerDistance.Length == 0 || HasPlayerWithin(spot, row.maxPlayerDistance[0]));
        }

        private bool HasPlayerWithin(Point spot, double range) => Value.None !=
            life.Surroundings.Nearest(Value.None, spot, range, "player", (run, id) => life.Entities.IsAlive(id), null);

        private bool HasRoom()
        {
            if (room < 0) room = Math.Max(0, (long)cap - life.Spawners.Taken(new SpawnCap(index, "")));
            return room > 0;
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
