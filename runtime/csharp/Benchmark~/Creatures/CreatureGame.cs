using System;
using System.Linq;

namespace Deadwood.Benchmark
{
    /// <summary>
    /// Whole creatures of samples/village or samples/keep in a square yard, with prey that cannot be killed. These are
    /// the games of CreatureGame in runtime/bench.
    /// </summary>
    internal sealed class CreatureGame
    {
        public readonly Life Life;

        private const double Spacing = 4;
        private const int SquadSize = 4;

        private readonly int tickRate, count, columns;

        /// <summary>The game is roaming, hunting or guarding.</summary>
        public CreatureGame(string game, int count, Bundle bundle, Bindings<Being> bindings)
        {
            this.count = count;
            tickRate = bundle.tickRate;
            columns = (int)Math.Ceiling(Math.Sqrt(count));
            var yard = new Yard(1.0 / tickRate, columns * Spacing, game == "guarding" ? 1 : 0);
            Life = new Life(bundle, yard, 0, bindings);
            if (game == "guarding")
            {
                for (int i = 0; i < count; i++) Life.Squads.Join(Spawn("guard", i, 0.5), "squad " + i / SquadSize);
                SpawnPrey("hero", count / 50);
                return;
            }
            for (int i = 0; i < count; i++) Spawn("zombie", i, 0.5);
            if (game == "hunting") SpawnPrey("villager", count / 20);
        }

        public double SumOfPositions => Life.Beings.Sum(being => being.Position.x + being.Position.y);

        public void Play(int ticks)
        {
            for (int i = 0; i < ticks; i++) Life.Tick((double)Life.Ticks / tickRate);
        }

        /// <summary>Plays, and returns how many bytes that has allocated.</summary>
        public long BytesOfPlaying(int ticks)
        {
            long before = GC.GetAllocatedBytesForCurrentThread();
            Play(ticks);
            return GC.GetAllocatedBytesForCurrentThread() - before;
        }

        private Being Spawn(string creature, int cell, double offset) =>
            Life.Births.Spawn(creature, new Point(cell % columns + offset, cell / columns + offset) * Spacing);

        private void SpawnPrey(string creature, int preyCount)
        {
            for (int i = 0; i < preyCount; i++)
            {
                Being being = Spawn(creature, i * count / preyCount, 0.75);
                Life.Condition.AddModifier(being, "tough", "maxHealth", "add", 1e9, false);
                Life.Combat.Heal(being, 1e9);
            }
        }

        /// <summary>A square that nobody can leave.</summary>
        private sealed class Yard : OpenField
        {
            private readonly double side;

            public Yard(double tickSeconds, double side, double daylight) : base(tickSeconds)
            {
                this.side = side;
                Daylight = daylight;
            }

            public override double Daylight { get; }

            public override bool CanStand(Point at, double width) =>
                at.x >= 0 && at.y >= 0 && at.x <= side && at.y <= side;
        }
    }
}
