using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Linq;
using Deadwood.Debugging;
using Deadwood.Generated;

namespace Deadwood.Benchmark
{
    /// <summary>
    /// Times three like games in turn: one with no debug session, one that is linked, and one in which the editor also
    /// watches an agent. They change roles, since where a game lies in memory makes more difference than a link.
    /// </summary>
    internal static class LinkBenchmark
    {
        private const int Agents = 10000, WatchedId = 5000, Passes = 6, RoundsInPass = 300, RoundsInBeat = 25;
        private const string Beat = "{\"do\":\"beat\"}";

        /// <summary>Few, so that most rounds are over before a busy machine interrupts them.</summary>
        private const int TicksInRound = 5;

        private static readonly string[] Roles = { "no session", "linked", "one watched" };

        public static void Run(Bundle bundle, string export)
        {
            Program brain = bundle.LoadTree("monster", GameTrees.Use(DeadwoodGame.Typed()));
            DeadwoodGame[] games = Roles.Select(role => new DeadwoodGame(Agents, brain)).ToArray();
            var rounds = new List<double[]>();
            for (int pass = 0; pass < Passes; pass++)
                rounds.AddRange(Pass(games.Select((game, i) => games[(i + pass) % games.Length]).ToArray(), export));
            Console.WriteLine($"{Agents} agents: median ns an agent a tick, median times no session in the same round");
            for (int role = 0; role < Roles.Length; role++)
            {
                double time = Median(rounds.Select(round => round[role]));
                double ratio = Median(rounds.Select(round => round[role] / round[0]));
                Console.WriteLine($"  {Roles[role],-24}{time,7:F1}{ratio,7:F3}");
            }
        }

        /// <summary>
        /// Each round has the nanoseconds an agent a tick of each game, which are in the order of Roles.
        /// </summary>
        private static List<double[]> Pass(DeadwoodGame[] games, string export)
        {
            using (StubEditor idle = new StubEditor(), watching = new StubEditor())
            using (DebugSession.Of(games[1].Population, export).Link(idle.Address))
            using (DebugSession.Of(games[2].Population, export).Link(watching.Address))
            {
                idle.Accept();
                watching.Accept();
                watching.Send($"{{\"do\":\"watch\",\"agents\":[{WatchedId}]}}");
                Func<bool> isWatched = () => games[2].Population.Find(WatchedId).Generated == null;
                Func<int, double[]> round = number =>
                {
                    if (number % RoundsInBeat == 0)
                    {
                        idle.Send(Beat);
                        watching.Send(Beat);
                    }
                    return TimeEach(games, number % games.Length);
                };
                do round(0);
                while (idle.Received == 0 || !isWatched());
                List<double[]> rounds = Enumerable.Range(0, RoundsInPass).Select(round).ToList();
                return isWatched() ? rounds : throw new InvalidOperationException("The link has been lost.");
            }
        }

        private static double[] TimeEach(DeadwoodGame[] games, int first)
        {
            var times = new double[games.Length];
            for (int turn = 0; turn < games.Length; turn++)
            {
                int role = (first + turn) % games.Length;

                // The other games have pushed this one out of the processor's cache.
                games[role].Play(2);
                var watch = Stopwatch.StartNew();
                games[role].Play(TicksInRound);
                times[role] = watch.ElapsedTicks * 1e9 / Stopwatch.Frequency / TicksInRound / Agents;
            }
            return times;
        }

        private static double Median(IEnumerable<double> all)
        {
            double[] sorted = all.OrderBy(each => each).ToArray();
            return sorted[sorted.Length / 2];
        }
    }
}
