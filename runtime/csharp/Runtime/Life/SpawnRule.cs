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

        public SpawnRule(SpawnRow row, Program program)
        {
            Row = row;
            When = program.Compile(row.when);
            GroupSize = program.Compile(row.groupSize);
            Program = program.Linked();
        }

        /// <summary>Whether a group is due after one time, up to and including another.</summary>
        public bool HasGroup(double before, double now) => Row.waves.Length == 0 && now >= Row.delay
            && (Row.interval == 0
                || Math.Floor((now - Row.delay) / Row.interval) > Math.Floor((before - Row.delay) / Row.interval));

        /// <summary>How many creatures a wave should have spawned by a time, over all its rounds.</summary>
        public double DueBy(WaveRow wave, double time)
        {
            double since = time - Row.delay, period = Row.repeatAfter;
            if (period == 0) return DueInRound(wave, since);
            double finished = Math.Max(0, Math.Floor((since - wave.at - wave.over) / period) + 1);
            double due = finished * wave.count;
            for (double round = finished; round * period + wave.at <= since; round++)
                due += DueInRound(wave, since - round * period);
            return due;
        }

        /// <summary>The number of the latest wave to have started, from 1; 0 before the first.</summary>
        public double WaveAt(double time)
        {
            double started = 0;
            foreach (WaveRow wave in Row.waves)
            {
                double since = time - Row.delay - wave.at;
                if (since < 0) continue;
                started += Row.repeatAfter == 0 ? 1 : Math.Floor(since / Row.repeatAfter) + 1;
            }
            return started;
        }

        /// <summary>Spreads a round evenly: the first creature comes at its start, and the last at its end.</summary>
        private static int DueInRound(WaveRow wave, double time)
        {
            if (time < wave.at) return 0;
            if (time >= wave.at + wave.over) return wave.count;
            return Math.Min(wave.count, 1 + (int)((time - wave.at) / wave.over * (wave.count - 1)));
        }
    }
}
