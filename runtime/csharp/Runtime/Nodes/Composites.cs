using System;
using System.Collections.Generic;

namespace Deadwood
{
    /// <summary>The nodes that run several children.</summary>
    internal static class Composites
    {
        public static void AddTo(Dictionary<string, Func<Site, Node>> all)
        {
            all["sequence"] = site => new Chain(site, Status.Success, false);
            all["selector"] = site => new Chain(site, Status.Failure, false);
            all["reactiveSequence"] = site => new Chain(site, Status.Success, true);
            all["reactiveSelector"] = site => new Chain(site, Status.Failure, true);
            all["parallel"] = site => new Parallel(site);
            all["every"] = Every;
            all["subtree"] = PassThrough;
        }

        /// <summary>A node that only passes the tick on. Its parent reads its arguments.</summary>
        public static Node PassThrough(Site site) =>
            new LambdaNode(site, (run, entering) => site.Children[0].Tick(run));

        private static LambdaNode Every(Site site)
        {
            var timer = new NodeTimer(site);
            return new LambdaNode(site, (run, entering) =>
            {
                if (entering || timer.IsUp(run))
                {
                    timer.Start(run);
                    run.TickInstant(site.Children[0]);
                }
                return site.Children[1].Tick(run);
            });
        }

        /// <summary>Ticks its children in order, for as long as they return one status.</summary>
        private sealed class Chain : Node
        {
            private readonly Status continueOn;
            private readonly bool reactive;

            public Chain(Site site, Status continueOn, bool reactive) : base(site)
            {
                this.continueOn = continueOn;
                this.reactive = reactive;
            }

            protected override Status Update(Run run, bool entering)
            {
                int running = RunningChild(run);
                for (int i = reactive ? 0 : Math.Max(0, running); i < Children.Count; i++)
                {
                    Status status =
                        i < running ? run.TickPreempting(Children[i], Children[running]) : Children[i].Tick(run);
                    if (status == continueOn) continue;
                    if (i < running) Children[running].Halt(run);
                    return status;
                }
                return continueOn;
            }
        }

        /// <summary>Ticks all its unfinished children, until enough have succeeded or failed.</summary>
        private sealed class Parallel : Node
        {
            /// <summary>For each child: 1 once it has succeeded, and -1 once it has failed.</summary>
            private readonly int results;
            private readonly Code successesNeeded, failuresNeeded;

            public Parallel(Site site) : base(site)
            {
                results = site.Cell(Children.Count);
                successesNeeded = site.Argument("successes", Children.Count);
                failuresNeeded = site["failures"];
            }

            protected override Status Update(Run run, bool entering)
            {
                double[] cells = run.Agent.Cells;
                if (entering) Array.Clear(cells, results, Children.Count);
                for (int i = 0; i < Children.Count; i++)
                {
                    if (cells[results + i] != 0) continue;
                    Status status = Children[i].Tick(run);
                    if (status != Status.Running) cells[results + i] = status == Status.Success ? 1 : -1;
                    Status outcome = Outcome(run);
                    if (outcome != Status.Running) return outcome;
                }
                return Outcome(run);
            }

            private Status Outcome(Run run)
            {
                int successes = 0, failures = 0;
                for (int i = 0; i < Children.Count; i++)
                {
                    successes += run.Agent.Cells[results + i] > 0 ? 1 : 0;
                    failures += run.Agent.Cells[results + i] < 0 ? 1 : 0;
                }
                double needed = successesNeeded(run).Number;
                if (successes >= needed) return Status.Success;
                bool lost = failures >= failuresNeeded(run).Number || Children.Count - failures < needed;
                return lost ? Status.Failure : Status.Running;
            }
        }
    }
}
