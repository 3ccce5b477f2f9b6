using System;
using Deadwood.Internal;

namespace Deadwood
{
    /// <summary>
    /// A compiled spawn rule and its schedule. The schedule depends only on the time, in microseconds.
    /// </summary>
    internal sealed class SpawnRule
    {
        public readonly SpawnRow Row;
        public readonly Program Program;
        public readonly Code When, GroupSize;
        public readonly Wave[] Waves;
        public readonly double RespawnDelay;

        /// <summary>Null if it names none.</summary>
        public readonly Area Area;

        private readonly double delay, interval, repeatAfter;

        public SpawnRule(SpawnRow row, Linker linker)
        {
            Row = row;
            Program = linker.Program(row.program);
            When = linker.Expression(row.when);
            GroupSize = linker.Expression(row.groupSize);
            Waves = Array.ConvertAll(row.waves, wave => new Wave
            {
                At = Numbers.Micros(wave.at),
                Over = Numbers.Micros(wave.over),
                Count = wave.count,
                Creature = wave.creature
            });
            if (row.area.from.Length > 0 && row.area.to.Length > 0) Area = Between(row.area.from[0], row.area.to[0]);
            RespawnDelay = Numbers.Micros(row.respawnDelay);
            delay = Numbers.Micros(row.delay);
            interval = Numbers.Micros(row.interval);
            repeatAfter = row.repeatAfter.Length == 0 ? 0 : Numbers.Micros(row.repeatAfter[0]);
        }

        /// <summary>Whether a group is due after one time, up to and including another.</summary>
        public bool HasGroup(double before, double now) => Waves.Length == 0 && now >= delay
            && (interval == 0
                || Math.Floor((now - delay) / interval) > Math.Floor((before - delay) / interval));

        /// <summary>How many creatures a wave should have spawned by a time, over all its rounds.</summary>
        public double DueBy(Wave wave, double time)
        {
            double since = time - delay, period = repeatAfter;
            if (period == 0) return DueInRound(wave, since);
            double finished = Math.Max(0, Math.Floor((since - wave.At - wave.Over) / period) + 1);
            double due = finished * wave.Count;
            for (double round = finished; round * period + wave.At <= since; round++)
                due += DueInRound(wave, since - round * period);
            return due;
        }

        /// <summary>The number of the latest wave to have started, from 1; 0 before the first.</summary>
        public double WaveAt(double time)
        {
            double started = 0;
            foreach (Wave wave in Waves)
            {
                double since = time - delay - wave.At;
                if (since < 0) continue;
                started += repeatAfter == 0 ? 1 : Math.Floor(since / repeatAfter) + 1;
            }
            return started;
        }

        private static Area Between(Point a, Point b) =>
            new Area(Numbers.Min(a.x, b.x), Numbers.Min(a.y, b.y), Numbers.Max(a.x, b.x), Numbers.Max(a.y, b.y));

        /// <summary>Spreads a round evenly: the first creature comes at its start, and the last at its end.</summary>
        private static int DueInRound(Wave wave, double time)
        {
            if (time < wave.At) return 0;
            if (time >= wave.At + wave.Over) return wave.Count;
            return Math.Min(wave.Count, 1 + (int)((time - wave.At) / wave.Over * (wave.Count - 1)));
        }
    }

    /// <summary>A set number of creatures. Its times are microseconds.</summary>
    internal sealed class Wave
    {
        public double At, Over;
        public int Count;

        /// <summary>Empty if the choice is left to the rule.</summary>
        public string Creature;
    }
}
