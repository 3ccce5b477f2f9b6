using System;
using System.Collections.Generic;
using System.Linq;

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

        /// <summary>It leaves the last place that it explains in the key.</summary>
        private static Message WhyNoPlace(Site site, Run run, IReadOnlyList<Point> places, Point self, double metres)
        {
            if (places.Count == 0)
                return new Message("The world has no place with the tag `{0}`", site["tag"](run).Text);
            int[] nearestFirst = Enumerable.Range(0, places.Count).OrderBy(i => self.DistanceTo(places[i])).ToArray();
            int[] rejected = Array.FindAll(nearestFirst, i => self.DistanceTo(places[i]) <= metres);
            var none = new Message("No place that fits is within {0} m", Numbers.Text(metres));
            if (rejected.Length == 0)
            {
                Point nearest = places[nearestFirst[0]];
                return new Message(
                    "{0}. The nearest is {1}, at {2} m",
                    none, Reasons.Place(nearest), Reasons.MetresPast(self.DistanceTo(nearest), metres));
            }
            return Reasons.WithPoints(none, rejected, i =>
            {
                run.Agent.Memory.Write(site.Key("into"), places[i]);
                return new Message(
                    "{0} at {1} m was rejected: {2}",
                    Reasons.Place(places[i]),
                    Reasons.Metres(self.DistanceTo(places[i])),
                    Reasons.WhereFailed(site.Compiled, run, i));
            });
        }

        private static Message WhyNoPoint(Point centre, double radius) => centre.IsSomewhere
            ? new Message(
                "None of the places that it tried within {0} m of {1} can be reached",
                Numbers.Text(radius), Reasons.Place(centre))
            : new Message("It has no centre to pick around: the place is nowhere");

        private NodeCode FindNearest(Site site)
        {
            var wanted = new SearchArguments(site, entities, surroundings);
            return NodeCode.Instant(run =>
            {
                long found = wanted.Nearest(run);
                if (found != Value.None) run.Agent.Memory.Write(wanted.Into, found);
                if (run.IsWatched)
                    run.Note(site.Compiled, found == Value.None ? wanted.WhyNobody(run) : Found(run, found));
                return found != Value.None;
            });
        }

        private Message Found(Run run, long id) =>
            new Message("Found {0} at {1} m", Reasons.Who(id), Reasons.Metres(entities.Distance(run.Agent.Id, id)));

        private NodeCode ForEachNearby(Site site)
        {
            var wanted = new SearchArguments(site, entities, surroundings);
            return NodeCode.Step(run =>
            {
                int fitting = 0;
                using (Scratch<long> found = Scratch<long>.Take())
                {
                    wanted.InRange(run, found);
                    foreach (long other in found)
                    {
                        if (!wanted.Accepts(run, other)) continue;
                        fitting++;
                        run.Agent.Memory.Write(wanted.Into, other);
                        run.TickRound(site.Children[0], EntityIds.Fold(other));
                    }
                }
                if (!run.IsWatched) return;
                run.Note(site.Compiled, fitting == 0
                    ? wanted.WhyNobody(run)
                    : new Message("Succeeded. Creatures that fit: {0}", Numbers.Text(fitting)));
            });
        }

        private NodeCode FindPlace(Site site)
        {
            Code range = site["range"], tag = site["tag"];
            TypedCode where = site.Typed("where");
            Slot into = site.Key("into");
            return NodeCode.Instant(run =>
            {
                IReadOnlyList<Point> places = surroundings.Terrain.Places(run.Agent.Id, tag(run).Text);
                Value before = run.Agent.Memory.Read(into);
                double metres = range(run).Number, limit = Numbers.NextUp(metres);
                Point self = entities.Position(run.Agent.Id);
                int best = -1;
                try
                {
                    for (int i = 0; i < places.Count; i++)
                    {
                        double distance = self.DistanceTo(places[i]);
                        if (!(distance < limit)) continue;
                        run.Agent.Memory.Write(into, places[i]);
                        if (where != null && !run.TestRound(where, i)) continue;
                        best = i;
                        limit = distance;
                    }
                    if (best < 0 && run.IsWatched) run.Note(site.Compiled, WhyNoPlace(site, run, places, self, metres));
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
                if (run.IsWatched) run.Note(site.Compiled, WhyNoPoint(centre, radius));
                return false;
            });
        }
    }
}
