using System;
using System.Diagnostics;
using System.Linq;
using Deadwood.Generated;

namespace Deadwood.Benchmark
{
    /// <summary>Times removing, adding, reloading, saving and loading agents in populations of several sizes.</summary>
    internal static class ChangeBenchmark
    {
        private const int Changes = 500, Rounds = 30;

        public static void Run(Bundle bundle)
        {
            Console.WriteLine(
                $"ms: a tick; more for {Changes} removals and additions; more for one of each; reload; save; load");
            foreach (int count in new[] { 5000, 50000 }) Time(bundle, count);
        }

        /// <summary>
        /// The tick after a change counts, since it puts the agents in order. The best round is taken.
        /// </summary>
        private static void Time(Bundle bundle, int count)
        {
            Func<Program> load = () => bundle.LoadTree("monster", GameTrees.Use(DeadwoodGame.Lambdas()));
            Program brain = load();
            var all = new Population(0);
            var monster = new Monster(0);
            Agent[] agents = Enumerable.Range(0, count).Select(i => all.Add(2 * i, monster, brain)).ToArray();
            var random = new Random(1);
            int ticks = 0;
            Func<int, double> changing = changes => Milliseconds(() =>
            {
                for (int i = 0; i < changes; i++)
                {
                    int index = random.Next(count);
                    all.Remove(agents[index]);
                    agents[index] = all.Add(agents[index].Id ^ 1, monster, brain);
                }
                all.Tick(ticks++ / 20.0);
            });
            double still = double.MaxValue, many = still, one = still, reload = still, saving = still, loading = still;
            for (int round = 0; round < Rounds; round++)
            {
                still = Math.Min(still, changing(0));
                many = Math.Min(many, changing(Changes));
                one = Math.Min(one, changing(1));
            }
            for (int round = 0; round < 5; round++)
            {
                Program edited = load();
                reload = Math.Min(reload, Milliseconds(() => all.Reload(brain, edited)));
                brain = edited;
                byte[] saved = null;
                saving = Math.Min(saving, Milliseconds(() => saved = all.Save()));
                loading = Math.Min(loading, Milliseconds(() => all.Load(saved, id => monster, brain)));
            }
            Console.Write($"  {count,6} agents{still,8:F2}{many - still,8:F2}{one - still,8:F2}");
            Console.WriteLine($"{reload,8:F0}{saving,8:F0}{loading,8:F0}");
        }

        private static double Milliseconds(Action work)
        {
            var watch = Stopwatch.StartNew();
            work();
            return watch.Elapsed.TotalMilliseconds;
        }
    }
}
