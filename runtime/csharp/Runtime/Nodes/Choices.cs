using System;
using System.Collections.Generic;
using System.Linq;

namespace Deadwood
{
    /// <summary>The nodes that choose among their children.</summary>
    internal static class Choices
    {
        public static void AddTo(Dictionary<string, Func<Site, Node>> all)
        {
            all["switch"] = site => new Switch(site);
            all["random"] = site => new RandomChoice(site);
            all["utility"] = site => new Utility(site);
            all["case"] = all["option"] = all["candidate"] = Composites.PassThrough;
            all["shuffledSequence"] = site => new Shuffled(site, Status.Success);
            all["shuffledSelector"] = site => new Shuffled(site, Status.Failure);
        }

        /// <summary>Runs the first case that equals its value.</summary>
        private sealed class Switch : Node
        {
            private readonly Code value;
            private readonly Code[] cases;
            private readonly bool reactive;

            public Switch(Site site) : base(site)
            {
                value = site["value"];
                cases = site.Branches.Select(branch => branch["is"]).ToArray();
                reactive = site.Constant("reactive").Bool;
            }

            protected override Status Update(Run run, bool entering)
            {
                int running = RunningChild(run);
                int chosen = running >= 0 && !reactive
                    ? running
                    : Array.FindIndex(cases, each => each == null || Value.Same(value(run), each(run)));
                if (running >= 0 && running != chosen) Children[running].Halt(run);
                return chosen < 0 ? Status.Failure : Children[chosen].Tick(run);
            }
        }

        /// <summary>Runs one child, picked at random by weight among those whose guards pass.</summary>
        private sealed class RandomChoice : Node
        {
            private readonly Dictionary<Node, Code> weights = new Dictionary<Node, Code>();
            private readonly int randomId;

            public RandomChoice(Site site) : base(site)
            {
                randomId = site.RandomId;
                foreach (Site branch in site.Branches)
                {
                    bool isOption = branch.Row.type == "option" && branch.Row.gameKind.Length == 0;
                    weights.Add(Children[weights.Count], isOption ? branch["weight"] : run => 1);
                }
            }

            protected override Status Update(Run run, bool entering)
            {
                int running = RunningChild(run);
                if (running >= 0) return Children[running].Tick(run);
                Node chosen = RandomHash.Pick(
                    Children, child => child.CanEnter(run) ? weights[child](run).Number : 0, run.Roll(randomId, 0));
                return chosen?.Tick(run) ?? Status.Failure;
            }
        }

        /// <summary>Runs the child with the highest score, or the next best if that fails.</summary>
        private sealed class Utility : Node
        {
            private readonly Code[] scores;
            private readonly Code inertia;
            private readonly int tried;

            public Utility(Site site) : base(site)
            {
                scores = site.Branches.Select(branch => branch["score"]).ToArray();
                inertia = site["inertia"];
                tried = site.Cell(scores.Length);
            }

            protected override Status Update(Run run, bool entering)
            {
                Array.Clear(run.Agent.Cells, tried, scores.Length);
                int running = RunningChild(run);
                for (int best = Best(run, running); best >= 0; best = Best(run, running))
                {
                    run.Agent.Cells[tried + best] = 1;
                    bool rival = running >= 0 && running != best;
                    Status status =
                        rival ? run.TickPreempting(Children[best], Children[running]) : Children[best].Tick(run);
                    if (status == Status.Failure) continue;
                    if (rival) Children[running].Halt(run);
                    return status;
                }
                return Status.Failure;
            }

            private int Best(Run run, int running)
            {
                int best = -1;
                double highest = 0;
                for (int i = 0; i < scores.Length; i++)
                {
                    double score = run.Agent.Cells[tried + i] != 0 ? 0 : scores[i](run).Number;
                    double held = score > 0 && i == running ? score + inertia(run).Number : score;
                    if (held > highest)
                    {
                        best = i;
                        highest = held;
                    }
                }
                return best;
            }
        }

        /// <summary>A sequence or selector that takes its children in a random order.</summary>
        private sealed class Shuffled : Node
        {
            private readonly Status continueOn;
            private readonly int done, randomId;

            public Shuffled(Site site, Status continueOn) : base(site)
            {
                this.continueOn = continueOn;
                done = site.Cell(Children.Count);
                randomId = site.RandomId;
            }

            protected override Status Update(Run run, bool entering)
            {
                double[] cells = run.Agent.Cells;
                if (entering) Array.Clear(cells, done, Children.Count);
                for (var left = Enumerable.Range(0, Children.Count).Where(i => cells[done + i] == 0).ToList();
                     left.Count > 0;)
                {
                    int running = RunningChild(run);
                    int next = running >= 0 ? running : left[(int)(run.Roll(randomId, left.Count) * left.Count)];
                    Status status = Children[next].Tick(run);
                    if (status != continueOn) return status;
                    cells[done + next] = 1;
                    left.Remove(next);
                }
                return continueOn;
            }
        }
    }
}
