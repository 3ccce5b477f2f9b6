using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.IO;
using System.Linq;
using Deadwood.Generated;
using Deadwood.Samples;

namespace Deadwood.Benchmark
{
    /// <summary>
    /// Runs the workload of runtime/bench. Its arguments are the exported bundle.json, and then check, changes, link,
    /// or the game to time. Each is timed in a process of its own, since .NET optimizes a call for the one delegate
    /// that it sees most, and a real game has one set of bindings.
    /// </summary>
    internal static class MonsterBenchmark
    {
        private const int Rounds = 200;

        public static void Main(string[] arguments)
        {
            Bundle bundle = BundleFile.Read(arguments[0]);
            if (arguments[1] == "check") Check(Games(bundle, 100));
            else if (arguments[1] == "changes") ChangeBenchmark.Run(bundle);
            else if (arguments[1] == "link") LinkBenchmark.Run(bundle, Path.GetDirectoryName(arguments[0]));
            else
            {
                Time(Games(bundle, 200), arguments[1], ticksInRound: 400);
                Time(Games(bundle, 10000), arguments[1], ticksInRound: 10);
            }
        }

        private static Dictionary<string, Game> Games(Bundle bundle, int count)
        {
            Func<Bindings<Monster>, Game> on =
                bindings => new DeadwoodGame(count, bundle.LoadTree("monster", bindings));
            return new Dictionary<string, Game>
            {
                ["hand-written"] = new HandWrittenGame(count),
                ["generated, lambdas"] = on(GameTrees.Use(DeadwoodGame.Lambdas())),
                ["generated, GameNodes"] = on(GameTrees.Use(DeadwoodGame.Typed())),
                ["interpreter, lambdas"] = on(DeadwoodGame.Lambdas()),
                ["interpreter, GameNodes"] = on(DeadwoodGame.Typed())
            };
        }

        /// <summary>Prints what each game allocates in its second 1,000 ticks, and the state that it ends in.</summary>
        private static void Check(Dictionary<string, Game> games)
        {
            foreach (KeyValuePair<string, Game> game in games)
            {
                game.Value.Play(1000);
                long before = GC.GetAllocatedBytesForCurrentThread();
                game.Value.Play(1000);
                long allocated = GC.GetAllocatedBytesForCurrentThread() - before;
                long state = game.Value.Monsters.SelectMany(monster => monster.State())
                    .Aggregate(0L, (hash, number) => unchecked(hash * 31 + BitConverter.DoubleToInt64Bits(number)));
                Console.WriteLine($"{game.Key}: {allocated} bytes, state {state:x}");
            }
        }

        /// <summary>
        /// It takes turns with the hand-written game. The best round counts, since a busy machine only adds time.
        /// </summary>
        private static void Time(Dictionary<string, Game> all, string name, int ticksInRound)
        {
            var games = new Dictionary<string, Game> { ["hand-written"] = all["hand-written"], [name] = all[name] };
            foreach (Game game in games.Values) game.Play(400);
            GC.Collect();
            Dictionary<string, double> best = games.ToDictionary(game => game.Key, game => double.MaxValue);
            for (int round = 0; round < Rounds; round++)
            {
                foreach (KeyValuePair<string, Game> game in games)
                {
                    // The other game has pushed this one out of the processor's cache.
                    game.Value.Play(2);
                    var watch = Stopwatch.StartNew();
                    game.Value.Play(ticksInRound);
                    double nanoseconds = watch.ElapsedTicks * 1e9 / Stopwatch.Frequency;
                    best[game.Key] = Math.Min(best[game.Key], nanoseconds / ticksInRound / game.Value.Monsters.Length);
                }
            }
            int agents = games["hand-written"].Monsters.Length;
            Console.WriteLine($"{agents} agents: ns an agent a tick, times hand-written");
            foreach (KeyValuePair<string, double> game in best)
                Console.WriteLine($"  {game.Key,-24}{game.Value,7:F1}{game.Value / best["hand-written"],7:F2}");
        }
    }
}
