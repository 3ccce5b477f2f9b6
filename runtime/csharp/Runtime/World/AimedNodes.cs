using System;
using System.Collections.Generic;

namespace Deadwood
{
    /// <summary>The tasks that are aimed at a place: moveTo and lookAt.</summary>
    internal sealed class AimedNodes
    {
        private readonly Entities entities;
        private readonly Surroundings surroundings;

        public AimedNodes(Entities entities, Surroundings surroundings)
        {
            this.entities = entities;
            this.surroundings = surroundings;
        }

        /// <summary>Reads the arguments by which a node says what a path may lead through.</summary>
        public static Func<Run, Route> RouteAt(Site site)
        {
            TypedCode throughDoors = site.Typed("throughDoors"), avoidWater = site.Typed("avoidWater");
            return run => (throughDoors.Bool(run) ? Route.ThroughDoors : Route.None)
                | (avoidWater.Bool(run) ? Route.AvoidWater : Route.None);
        }

        public void AddTo(Dictionary<string, Func<Site, NodeCode>> all)
        {
            all["moveTo"] = site => new MoveTo(site, entities, surroundings).Code();
            all["lookAt"] = LookAt;
        }

        private NodeCode LookAt(Site site)
        {
            var aim = new Aim(site, "at", false);
            var timer = new NodeTimer(site, "seconds");
            return new NodeCode
            {
                CanStart = aim.CanStart,
                Start = run =>
                {
                    aim.Start(run);
                    timer.Start(run);
                },
                Tick = run =>
                {
                    Point at = aim.Now(run);
                    if (!aim.IsSomewhere(run, at)) return Status.Failure;
                    surroundings.Face(run, site.Compiled, at);
                    double left = timer.MicrosLeft(run);
                    if (left <= 0) return Status.Success;
                    if (run.IsWatched)
                        run.Note(site.Compiled, new Message("Looking, {0} s left", Numbers.Text(left / 1e6)));
                    return Status.Running;
                }
            };
        }

        /// <summary>
        /// A task's timer. It holds when it started, so an edit of a fixed length applies to one that is running. A
        /// length that is computed is kept from the start.
        /// </summary>
        private sealed class NodeTimer
        {
            private readonly TypedCode seconds;

            /// <summary>
            /// Cells. The first holds one more than the start time; the second is -1 for a fixed length.
            /// </summary>
            private readonly int started, length;

            public NodeTimer(Site site, string argument)
            {
                seconds = site.Typed(argument);
                started = site.TaskCell("started");
                length = site.OpOf(argument).IsConstant ? -1 : site.TaskCell("length " + site.Source(argument));
            }

            public void Start(Run run)
            {
                run.Agent.Cells[started] = run.Now + 1;
                if (length >= 0) run.Agent.Cells[length] = Numbers.Micros(seconds.Number(run));
            }

            public double MicrosLeft(Run run)
            {
                double[] cells = run.Agent.Cells;
                double micros = length < 0 ? Numbers.Micros(seconds.Number(run)) : cells[length];
                return cells[started] == 0 ? 0 : cells[started] - 1 + micros - run.Now;
            }
        }
    }

    /// <summary>
    /// Where a task is aimed. Unless it is fixed, it follows keys and moving entities, but its random numbers are
    /// rolled once.
    /// </summary>
    internal sealed class Aim
    {
        private readonly CompiledNode node;
        private readonly TypedCode place;

        /// <summary>The entity whose position the aim is; null if it is any other point, or is fixed.</summary>
        private readonly Code followed;
        private readonly int startTick;

        /// <summary>The cells of a fixed aim's coordinates; null if it is not fixed.</summary>
        private readonly int[] kept;

        public Aim(Site site, string argument, bool isFixed)
        {
            node = site.Compiled;
            place = site.Typed(argument);
            startTick = site.TaskCell("startTick");
            if (isFixed)
            {
                // Named after the expression, so that an edit of it starts the task again.
                string source = site.Source(argument);
                Func<string, int> cell = axis => site.TaskCell($"{axis} of {source}", true);
                kept = new[] { cell("x"), cell("y"), cell("z") };
            }
            else followed = EntityIn(site, argument);
        }

        public bool FollowsEntity => followed != null;

        /// <summary>The entity whose position a point argument is; null if it is any other point.</summary>
        public static Code EntityIn(Site site, string argument)
        {
            Op op = site.OpOf(argument);
            bool isEntity = op.Kind == OpKind.Property && !op.Callee.IsGames && op.Callee.Name == "position";
            return isEntity ? site.Program.Linker.Code.Compile(op.A) : null;
        }

        public Point AtStart(Run run)
        {
            place.Point(run, out Point at);
            return at;
        }

        public bool CanStart(Run run) => IsSomewhere(run, AtStart(run));

        /// <summary>Whether the place that it aims at exists. If not, it tells the watcher.</summary>
        public bool IsSomewhere(Run run, Point at)
        {
            if (at.IsSomewhere) return true;
            if (run.IsWatched) run.Note(node, Reasons.NoTarget);
            return false;
        }

        public void Start(Run run)
        {
            run.Agent.Cells[startTick] = run.Tick;
            if (kept == null) return;
            Point at = AtStart(run);
            run.Agent.Cells[kept[0]] = at.x;
            run.Agent.Cells[kept[1]] = at.y;
            run.Agent.Cells[kept[2]] = at.z;
        }

        /// <summary>That of the running task.</summary>
        public Point Now(Run run)
        {
            double[] cells = run.Agent.Cells;
            if (kept != null) return new Point(cells[kept[0]], cells[kept[1]], cells[kept[2]]);
            int current = run.Tick;
            run.Tick = (int)cells[startTick];
            try { return AtStart(run); }
            finally { run.Tick = current; }
        }

        /// <summary>The id of the entity that the running task follows, or none.</summary>
        public long Target(Run run) =>
            followed == null ? Value.None : run.AsOf(run.Agent.Cells[startTick], followed).Entity;
    }
}
