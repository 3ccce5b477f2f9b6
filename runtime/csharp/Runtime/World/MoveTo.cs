using System;

namespace Deadwood
{
    /// <summary>The moveTo node, which walks an entity along a path.</summary>
    internal sealed class MoveTo
    {
        private readonly Entities entities;
        private readonly Surroundings surroundings;
        private readonly CompiledNode node;
        private readonly Aim aim;
        private readonly TypedCode speed, within;
        private readonly Func<Run, Route> route;

        public MoveTo(Site site, Entities entities, Surroundings surroundings)
        {
            surroundings.RequireNavigation();
            this.entities = entities;
            this.surroundings = surroundings;
            node = site.Compiled;
            aim = new Aim(site, "to", site.Constant("destination").Text == "fixed");
            speed = site.Typed("speed");
            within = site.Typed("within");
            route = AimedNodes.RouteAt(site);
        }

        public NodeCode Code() => new NodeCode
        {
            CanStart = run => MayGoTo(run, aim.AtStart(run)),
            Start = aim.Start,
            Tick = Tick,
            Halt = Halt,
            Coast = Coast
        };

        private static Message NoPath(Point at) => new Message("There is no path to {0}", Reasons.Place(at));

        private Status Tick(Run run)
        {
            Point at = aim.Now(run);
            WalkProgress progress = WalkProgress.Failed;
            if (MayGoTo(run, at))
            {
                progress = HasArrived(run, at) ? WalkProgress.Arrived : Walk(run, at);
                if (run.IsWatched && progress != WalkProgress.Arrived) run.Note(node, Describe(run, progress, at));
            }
            if (progress != WalkProgress.Arrived && progress != WalkProgress.Failed) return Status.Running;
            Halt(run);
            return progress == WalkProgress.Arrived ? Status.Success : Status.Failure;
        }

        private void Halt(Run run) => run.Agent.Walk?.End(node.Info.Path);

        private void Coast(Run run)
        {
            Point at = aim.Now(run);
            if (CanAimAt(run, at) && !HasArrived(run, at)) Walk(run, at);
        }

        private WalkProgress Walk(Run run, Point at)
        {
            WalkRequest wanted = surroundings.IsFlat
                ? new WalkRequest(at, Value.None, Speed(run), 0, route(run))
                : new WalkRequest(at, aim.Target(run), Speed(run), within.Number(run), route(run));
            return surroundings.Advance(run, node, wanted);
        }

        private double Speed(Run run) => speed.Number(run) * entities.SpeedFactor(run);

        /// <summary>
        /// Only a flat world can say at once that there is no path. It also cannot walk up to an entity.
        /// </summary>
        private bool CanAimAt(Run run, Point at)
        {
            if (!at.IsSomewhere) return false;
            if (!surroundings.IsFlat) return true;
            return (surroundings.CanReach(run.Agent.Id, at, route(run)) && !IsOutOfHeight(run, at))
                || HasArrived(run, at);
        }

        /// <summary>As CanAimAt, and it tells the watcher why not.</summary>
        private bool MayGoTo(Run run, Point at)
        {
            if (CanAimAt(run, at)) return true;
            if (!run.IsWatched) return false;
            run.Note(node, at.IsSomewhere ? new Message("{0}: {1}", NoPath(at), Obstacle(run, at)) : Reasons.NoTarget);
            return false;
        }

        private Message Obstacle(Run run, Point at)
        {
            long self = run.Agent.Id;
            if (IsOutOfHeight(run, at)) return new Message("it is too high or too low");
            if (surroundings.CanReach(self, at, route(run) & Route.ThroughDoors))
                return new Message("water is in the way");
            if (surroundings.CanReach(self, at, Route.ThroughDoors)) return new Message("a closed door is in the way");
            if (!surroundings.Terrain.CanStand(self, at, 0)) return new Message("nothing can stand there");
            return new Message("it is behind a wall");
        }

        private Message Describe(Run run, WalkProgress progress, Point at)
        {
            if (progress == WalkProgress.Pending) return new Message("Waiting for a path to {0}", Reasons.Place(at));
            if (progress == WalkProgress.Failed) return NoPath(at);
            double needed = within.Number(run), distance = Distance(run, at);
            return new Message(
                "Moving: {0} m away, stops at {1}",
                Reasons.MetresPast(distance, needed), Reasons.Limit(distance, needed));
        }

        private bool HasArrived(Run run, Point at) => Distance(run, at) <= within.Number(run);

        /// <summary>
        /// In a flat world a point's height is ignored, so that a route made for hills can be tried there.
        /// </summary>
        private double Distance(Run run, Point at)
        {
            entities.Locate(run.Agent.Id, out Point self);
            if (surroundings.IsFlat && !aim.FollowsEntity) at.z = self.z;
            return self.DistanceTo(at);
        }

        private bool IsOutOfHeight(Run run, Point at)
        {
            if (!aim.FollowsEntity) return false;
            entities.Locate(run.Agent.Id, out Point self);
            double rise = Math.Abs(at.z - self.z);
            return rise > 0 && rise > within.Number(run);
        }
    }
}
