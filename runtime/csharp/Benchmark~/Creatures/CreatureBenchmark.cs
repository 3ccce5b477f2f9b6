using System;
using System.Diagnostics;
using System.Linq;
using Deadwood.Generated;
using Deadwood.Samples;

namespace Deadwood.Benchmark
{
    /// <summary>
    /// Times whole creatures. Its arguments are the exported bundle.json, a game of CreatureGame, the number of
    /// creatures, and ticks or saves.
    /// </summary>
    internal static class CreatureBenchmark
    {
        private const int WarmUpRounds = 10, Rounds = 10, SaveRounds = 3;

        /// <summary>The ticks of a round, times the creatures.</summary>
        private const int RoundSize = 100000;

        public static void Main(string[] arguments)
        {
            string name = arguments[1];
            int count = int.Parse(arguments[2]);
            Bundle bundle = BundleFile.Read(arguments[0]);
            var game = new CreatureGame(name, count, bundle, GameTrees.Use(new Bindings<Being>()));
            string figures = arguments[3] == "saves" ? TimeSaves(game) : TimeTicks(game, RoundSize / count);
            Console.WriteLine($"{name} {count}: {figures}");
        }

        private static string TimeTicks(CreatureGame game, int ticks)
        {
            game.Play(WarmUpRounds * ticks);
            double best = double.MaxValue;
            long bytes = 0;
            for (int round = 0; round < Rounds; round++)
                best = Math.Min(best, Milliseconds(() => bytes += game.BytesOfPlaying(ticks)));
            return $"{best * 1e3 / ticks:F0} us and {bytes / Rounds / ticks} bytes a tick, sum {game.SumOfPositions:F6}";
        }

        private static string TimeSaves(CreatureGame game)
        {
            game.Play(2);
            byte[] saved = null;
            double save = Enumerable.Range(0, SaveRounds).Min(round => Milliseconds(() => saved = game.Life.Save()));
            double load = Enumerable.Range(0, SaveRounds).Min(round => Milliseconds(() => game.Life.Load(saved)));
            return $"save {save:F0} ms, load {load:F0} ms, {saved.Length} bytes";
        }

        /// <summary>Processor time, which leaves out the time that other programs take.</summary>
        private static double Milliseconds(Action work)
        {
            TimeSpan start = Process.GetCurrentProcess().TotalProcessorTime;
            work();
            return (Process.GetCurrentProcess().TotalProcessorTime - start).TotalMilliseconds;
        }
    }
}
