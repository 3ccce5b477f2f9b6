using System;
using System.Collections.Generic;
using System.Linq;

namespace Deadwood
{
    /// <summary>State machines and goals.</summary>
    internal static class States
    {
        public static void AddTo(Dictionary<string, Func<Site, Node>> all)
        {
            all["stateMachine"] = site => new Machine(site);
            all["state"] = site => new State(site);
            all["goals"] = Goals;
            all["goal"] = Composites.PassThrough;
        }

        private static LambdaNode Goals(Site site)
        {
            var goals =
                site.Branches
                    .Select(
                        (branch, i) => new
                        {
                            Node = site.Children[i],
                            Priority = branch.Constant("priority").Number,
                            Controls = branch.Constant("controls").List.Select(each => each.Text)
                        })
                    .ToArray();
            var byPriority =
                (from goal in goals
                 orderby goal.Priority
                 let rivals =
                     goals.Where(other => other.Node != goal.Node && other.Controls.Intersect(goal.Controls).Any())
                 select new
                 {
                     goal.Node,
                     Blockers = rivals.Where(it => it.Priority <= goal.Priority).Select(it => it.Node).ToArray(),
                     LowerPriority = rivals.Where(it => it.Priority > goal.Priority).Select(it => it.Node).ToArray(),
                 }).ToArray();
            return new LambdaNode(site, (run, entering) =>
            {
                foreach (var goal in byPriority)
                {
                    if (goal.Node.IsRunning(run) || !IsAnyRunning(run, goal.Blockers))
                        TickGoal(run, goal.Node, goal.LowerPriority);
                }
                return Status.Running;
            });
        }

        private static bool IsAnyRunning(Run run, Node[] nodes)
        {
            foreach (Node node in nodes)
            {
                if (node.IsRunning(run)) return true;
            }
            return false;
        }

        private static void TickGoal(Run run, Node goal, Node[] lowerPriority)
        {
            int mark = run.Preemptible.Count;
            // Added last to first, so that they are halted in file order.
            for (int i = lowerPriority.Length - 1; i >= 0; i--)
            {
                if (lowerPriority[i].IsRunning(run)) run.Preemptible.Add(lowerPriority[i]);
            }
            Status status = goal.Tick(run);
            run.UnmarkPreemptible(mark);
            if (status != Status.Running) return;
            foreach (Node rival in lowerPriority) rival.Halt(run);
        }

        private static Transition[] TransitionsOf(Site site) => Array.ConvertAll(
            site.Row.transitions,
            row => new Transition
            {
                To = row.to,
                When = site.Program.Compile(row.when),
                After = site.Program.Compile(row.after),
                On = row.on.Length == 0 ? Status.Running : Run.StatusOf(row.on == "success"),
            });

        /// <summary>A compiled transition. To is the index of a state.</summary>
        private sealed class Transition
        {
            public int To;
            public Code When, After;

            /// <summary>
            /// How the body must have ended; Running for one that is checked before the body is ticked.
            /// </summary>
            public Status On;
        }

        /// <summary>
        /// A state of a machine. It counts as running while it is the current state, and is halted when the machine
        /// leaves it.
        /// </summary>
        private sealed class State : Node
        {
            public readonly bool IsFinal;
            public readonly Transition[] Transitions;
            private readonly Node onEnter, onExit;

            public State(Site site) : base(site)
            {
                IsFinal = site.Constant("final").Bool;
                Transitions = TransitionsOf(site);
                onEnter = site.Program.NodeAt(Row.onEnter);
                onExit = site.Program.NodeAt(Row.onExit);
            }

            public void Enter(Run run)
            {
                SetRunning(run, true);
                if (onEnter != null) run.TickInstant(onEnter);
            }

            public Status TickBody(Run run) => Update(run, !Children[0].IsRunning(run));

            /// <summary>The state's guards protect its body.</summary>
            protected override Status Update(Run run, bool entering)
            {
                if (GuardsPass(run, entering)) return Children[0].Tick(run);
                Children[0].Halt(run);
                return Status.Failure;
            }

            protected override void Halted(Run run)
            {
                if (onExit != null) run.TickInstant(onExit);
            }
        }

        /// <summary>Runs one state at a time, and changes state when a transition matches.</summary>
        private sealed class Machine : Node
        {
            private readonly Transition[] fromAnyState, toFinalStates;
            private readonly int entered, enteredTick;

            public Machine(Site site) : base(site)
            {
                fromAnyState = TransitionsOf(site);
                toFinalStates = Array.FindAll(fromAnyState, each => ((State)Children[each.To]).IsFinal);
                entered = site.Cell();
                enteredTick = site.Cell();
            }

            protected override Status Update(Run run, bool entering)
            {
                int current = RunningChild(run);
                if (current < 0)
                {
                    run.HaltPreempted();
                    current = Enter(run, 0);
                }
                current = Follow(run, current, Status.Running);
                var state = (State)Children[current];
                Status body = state.TickBody(run);
                if (body == Status.Running || state.IsFinal) return body;
                Follow(run, current, body);
                return Status.Running;
            }

            /// <summary>
            /// Takes the first matching transition, if any, and returns the state that the machine is then in.
            /// </summary>
            private int Follow(Run run, int current, Status ended)
            {
                var state = (State)Children[current];
                if (state.IsFinal) return current;
                int target = FirstMatch(run, fromAnyState, ended);
                if (target == current) target = FirstMatch(run, toFinalStates, ended);
                if (target < 0) target = FirstMatch(run, state.Transitions, ended);
                if (target < 0) return current;
                state.Halt(run);
                return Enter(run, target);
            }

            private bool IsDue(Run run, Code after)
            {
                double[] cells = run.Agent.Cells;
                return run.Now >= cells[entered] + Numbers.Micros(run.AsOf(cells[enteredTick], after).Number);
            }

            private int FirstMatch(Run run, Transition[] transitions, Status ended)
            {
                foreach (Transition each in transitions)
                {
                    if (each.On == ended
                        && (each.After == null || IsDue(run, each.After))
                        && (each.When == null || each.When(run).Bool))
                        return each.To;
                }
                return -1;
            }

            private int Enter(Run run, int target)
            {
                run.Agent.Cells[entered] = run.Now;
                run.Agent.Cells[enteredTick] = run.Tick;
                run.Host.StateEntered(run.Agent, Children[target].Row.stateName);
                ((State)Children[target]).Enter(run);
                return target;
            }
        }
    }
}
