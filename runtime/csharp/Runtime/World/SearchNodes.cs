using System;
using System.Collections.Generic;

namespace Deadwood
{
    /// <summary>The nodes that look for entities and places.</summary>
    internal sealed class SearchNodes
    {
        private const int Tries = 16;

        private readonly Entities entities;
        private readonly Surroundings surroundings;

        public SearchNodes(Entities entities, Surroundings surroundings)
        {
            this.entities = entities;
            this.surroundings = surroundings;
        }

        public void AddTo(Dictionary<string, Func<Site, NodeCode>> all)
        {
            all["findNearest"] = FindNearest;
            all["forEachNearby"] = ForEachNearby;
            all["findPlace"] = FindPlace;
            all["pickPoint"] = PickPoint;
        }

        /// <summary>Makes a search's further test, during which its key holds the candidate.</summary>
        private static bool Passes(Run run, Code where, Slot into, long candidate)
        {
            Value before = run.Agent.Memory.Read(into);
            run.Agent.Memory.Write(into, candidate);
            try { return run.TestRound(where, EntityIds.Fold(candidate)); }
            finally { run.Agent.Memory.Write(into, before); }
        }

        private Func<Run, long, bool> Candidates(Site site)
        {
            surroundings.RequireSenses();
            Code mustSee = site["mustSee"], where = site["where"];
            Slot into = site.Key("into");
            string state = site.Constant("state").Text;
            return (run, other) => other != run.Agent.Id
                && state != (entities.IsAlive(other) ? "dying" : "living")
                && (where == null || Passes(run, where, into, other))
                && (!mustSee(run).Bool || surroundings.CanSee(run.Agent.Id, other));
        }

        private NodeCode FindNearest(Site site)
        {
            Func<Run, long, bool> accepts = Candidates(site);
            Code range = site["range"], tag = site.Argument("tag", "");
            Slot into = site.Key("into");
            return NodeCode.Instant(run =>
            {
                long self = run.Agent.Id;
                long found =
                    surroundings.Nearest(self, entities.Position(self), range(run).Number, tag(run).Text, accepts, run);
                if (found != Value.None) run.Agent.Memory.Write(into, found);
                return found != Value.None;
            });
        }

        private NodeCode ForEachNearby(Site site)
        {
            Func<Run, long, bool> accepts = Candidates(site);
            Code range = site["range"], tag = site.Argument("tag", "");
            Slot into = site.Key("into");
            return NodeCode.Step(run =>
            {
                using (Scratch<long> found = Scratch<long>.Take())
                {
                    long self = run.Agent.Id;
                    surroundings.Within(self, entities.Position(self), range(run).Number, tag(run).Text, found);
                    foreach (long other in found)
                    {
                        if (!accepts(run, other)) continue;
                        run.Agent.Memory.Write(into, other);
                        run.TickRound(site.Children[0], EntityIds.Fold(other));
                    }
                }
            });
        }

        private NodeCode FindPlace(Site site)
        {
            Code range = site["range"], tag = site["tag"], where = site.Argument("where", true);
            Slot into = site.Key("into");
            return NodeCode.Instant(run =>
            {
                IReadOnlyList<Point> places = surroundings.Terrain.Places(run.Agent.Id, tag(run).Text);
                Value before = run.Agent.Memory.Read(into);
                double limit = Numbers.NextUp(range(run).Number);
                Point self = entities.Position(run.Agent.Id);
                int best = -1;
                try
                {
                    for (int i = 0; i < places.Count; i++)
                    {
                        double distance = self.DistanceTo(places[i]);
                        if (!(distance < limit)) continue;
                        run.Agent.Memory.Write(into, places[i]);
                        if (!run.TestRound(where, i)) continue;
                        best = i;
                        limit = distance;
                    }
                }
                finally
                {
                    run.Agent.Memory.Write(into, best < 0 ? before : places[best]);
                }
                return best >= 0;
            });
        }

        private NodeCode PickPoint(Site site)
        {
            surroundings.RequireNavigation();
            Slot into = site.Key("into");
            int randomId = site.RandomId;
            Code range = site["range"], around = site["around"];
            Func<Run, Route> route = AimedNodes.RouteAt(site);
            return NodeCode.Instant(run =>
            {
                double radius = range(run).Number;
                Point centre = around(run).Point;
                for (int i = 0; i < Tries; i++)
                {
                    // Drawn from a square and kept if inside the circle, since sines differ between languages.
                    double dx = run.Roll(randomId, 2 * i) * 2 - 1, dy = run.Roll(randomId, 2 * i + 1) * 2 - 1;
                    var near = new Point(centre.x + dx * radius, centre.y + dy * radius, centre.z);
                    if (dx * dx + dy * dy > 1 || !near.IsSomewhere) continue;
                    Point spot = surroundings.Terrain.Ground(run.Agent.Id, near);
                    if (!spot.IsSomewhere || !surroundings.CanReach(run.Agent.Id, spot, route(run))) continue;
                    run.Agent.Memory.Write(into, spot);
                    return true;
                }
                return false;
            });
        }
    }
}
