using System;
using System.Collections.Generic;

namespace Deadwood
{
    /// <summary>The nodes that sense and move.</summary>
    internal sealed class SpaceNodes
    {
        private const int Tries = 16;

        private readonly ISpace space;

        public SpaceNodes(ISpace space) => this.space = space;

        /// <summary>The creature whose tree is running.</summary>
        public static Being Self(Run run) => (Being)run.Agent.Owner;

        public void AddTo(Dictionary<string, Func<Site, NodeCode>> all)
        {
            all["findNearest"] = FindNearest;
            all["forEachNearby"] = ForEachNearby;
            all["findPlace"] = FindPlace;
            all["pickPoint"] = PickPoint;
            all["moveTo"] = MoveTo;
            all["lookAt"] = LookAt;
            all["setAnimation"] = SetAnimation;
        }

        private static Func<Run, Route> RouteAt(Site site)
        {
            Code throughDoors = site["throughDoors"], avoidWater = site["avoidWater"];
            return run => (throughDoors(run).Bool ? Route.ThroughDoors : Route.None)
                | (avoidWater(run).Bool ? Route.AvoidWater : Route.None);
        }

        /// <summary>
        /// A task aimed at a place. Unless it is fixed, the aim follows keys and moving entities, but its random
        /// numbers are rolled once.
        /// </summary>
        private static NodeCode Aimed(
            Site site, Code aim, Func<Run, Point, bool> canAim, Func<Run, Point, Status> step, NodeTimer timer = null)
        {
            int startTick = site.TaskCell("startTick");
            bool isFixed = site["destination"] != null && site.Constant("destination").Text == "fixed";
            int keptX = isFixed ? site.TaskCell("x") : -1, keptY = isFixed ? site.TaskCell("y") : -1;
            Func<Run, Point, bool> isGood = (run, at) => at.IsSomewhere && canAim(run, at);
            Action<Run> start = run =>
            {
                run.Agent.Cells[startTick] = run.Tick;
                if (isFixed)
                {
                    Point at = aim(run).Point;
                    run.Agent.Cells[keptX] = at.x;
                    run.Agent.Cells[keptY] = at.y;
                }
                timer?.Start(run);
            };
            Func<Run, Status> tick = run =>
            {
                double[] cells = run.Agent.Cells;
                Point at = isFixed ? new Point(cells[keptX], cells[keptY]) : run.AsOf(cells[startTick], aim).Point;
                return isGood(run, at) ? step(run, at) : Status.Failure;
            };
            return new NodeCode { Tick = tick, Start = start, CanStart = run => isGood(run, aim(run).Point) };
        }

        private Func<Run, Being, bool> Candidates(Site site, Search search)
        {
            Code mustSee = site["mustSee"];
            string state = site.Constant("state").Text;
            return (run, other) => other != Self(run)
                && state != (other.IsAlive ? "dying" : "living")
                && search.Passes(run, other.Id, other.Id)
                && (!mustSee(run).Bool || space.CanSee(Self(run), other));
        }

        private NodeCode FindNearest(Site site)
        {
            var search = new Search(site);
            Func<Run, Being, bool> accepts = Candidates(site, search);
            return NodeCode.Instant(run =>
            {
                Being found = space.Nearest(
                    Self(run).Position, search.Range(run).Number, search.Tag(run).Text,
                    other => accepts(run, other));
                if (found != null) run.Agent.Memory.Write(search.Into, found.Id);
                return found != null;
            });
        }

        private NodeCode ForEachNearby(Site site)
        {
            var search = new Search(site);
            Func<Run, Being, bool> accepts = Candidates(site, search);
            return NodeCode.Step(run =>
            {
                Point here = Self(run).Position;
                foreach (Being other in space.Within(here, search.Range(run).Number, search.Tag(run).Text))
                {
                    if (!accepts(run, other)) continue;
                    run.Agent.Memory.Write(search.Into, other.Id);
                    run.TickRound(site.Children[0], other.Id);
                }
            });
        }

        private NodeCode FindPlace(Site site)
        {
            var search = new Search(site);
            return NodeCode.Instant(run =>
            {
                IReadOnlyList<Point> places = space.Places(search.Tag(run).Text);
                double farthest = search.Range(run).Number;
                int best = -1;
                for (int i = 0; i < places.Count; i++)
                {
                    double far = Self(run).Position.DistanceTo(places[i]);
                    if (!(best < 0 ? far <= farthest : far < farthest) || !search.Passes(run, places[i], i)) continue;
                    best = i;
                    farthest = far;
                }
                if (best >= 0) run.Agent.Memory.Write(search.Into, places[best]);
                return best >= 0;
            });
        }

        private NodeCode PickPoint(Site site)
        {
            Slot into = site.Key("into");
            int randomId = site.RandomId;
            Code range = site["range"], around = site["around"];
            Func<Run, Route> route = RouteAt(site);
            return NodeCode.Instant(run =>
            {
                double radius = range(run).Number;
                Point centre = around(run).Point;
                for (int i = 0; i < Tries; i++)
                {
                    // Drawn from a square and kept if inside the circle, since sines differ between languages.
                    var step = new Point(run.Roll(randomId, 2 * i) * 2 - 1, run.Roll(randomId, 2 * i + 1) * 2 - 1);
                    Point at = centre + step * radius;
                    if (step.x * step.x + step.y * step.y > 1 || !at.IsSomewhere
                        || !space.CanReach(Self(run), at, route(run)))
                        continue;
                    run.Agent.Memory.Write(into, at);
                    return true;
                }
                return false;
            });
        }

        private NodeCode MoveTo(Site site)
        {
            Code speed = site["speed"], within = site["within"];
            Func<Run, Route> route = RouteAt(site);
            Func<Run, Point, bool> hasArrived = (run, at) => Self(run).Position.DistanceTo(at) <= within(run).Number;
            return Aimed(
                site, site["to"], (run, at) => space.CanReach(Self(run), at, route(run)) || hasArrived(run, at),
                (run, at) =>
                {
                    if (hasArrived(run, at)) return Status.Success;
                    space.MoveToward(Self(run), at, speed(run).Number, route(run));
                    return Status.Running;
                });
        }

        private NodeCode LookAt(Site site)
        {
            var timer = new NodeTimer(site);
            Func<Run, Point, Status> step = (run, at) =>
            {
                space.Face(Self(run), at);
                return timer.IsUp(run) ? Status.Success : Status.Running;
            };
            return Aimed(site, site["at"], (run, at) => true, step, timer);
        }

        private NodeCode SetAnimation(Site site)
        {
            Code flag = site["flag"], on = site["on"];
            return NodeCode.Step(run => space.SetAnimation(Self(run), flag(run).Text, on(run).Bool));
        }

        /// <summary>A timer whose length is a task's <c>seconds</c> argument.</summary>
        private sealed class NodeTimer
        {
            private readonly int due;
            private readonly Code seconds;

            public NodeTimer(Site site)
            {
                due = site.TaskCell("due");
                seconds = site["seconds"];
            }

            public void Start(Run run) => run.Agent.Cells[due] = run.Now + Numbers.Micros(seconds(run).Number);

            public bool IsUp(Run run) => run.Now >= run.Agent.Cells[due];
        }

        /// <summary>The arguments that the searches share.</summary>
        private sealed class Search
        {
            public readonly Slot Into;
            public readonly Code Range, Tag;
            private readonly Code where;

            public Search(Site site)
            {
                Into = site.Key("into");
                Range = site["range"];
                Tag = site.Argument("tag", "");
                where = site.Argument("where", true);
            }

            /// <summary>Makes the further test, during which the key holds the candidate.</summary>
            public bool Passes(Run run, Value candidate, int round)
            {
                Value before = run.Agent.Memory.Read(Into);
                run.Agent.Memory.Write(Into, candidate);
                try { return run.TestRound(where, round); }
                finally { run.Agent.Memory.Write(Into, before); }
            }
        }
    }
}
