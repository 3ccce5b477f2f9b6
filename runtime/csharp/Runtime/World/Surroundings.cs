using System;
using System.Collections.Generic;

namespace Deadwood
{
    /// <summary>
    /// A game's searches, paths and terrain. Every id that is passed in is of an entity that exists, except that an
    /// asker may be none.
    /// </summary>
    internal abstract class Surroundings
    {
        /// <summary>Given no comparison, Mono makes one for each sort.</summary>
        protected static readonly Comparison<long> ById = (a, b) => a.CompareTo(b);

        protected readonly Entities Entities;

        private static readonly Comparison<Candidate> NearestFirst = (a, b) => a.CompareTo(b);

        protected Surroundings(Entities entities, GameTerrain terrain)
        {
            Entities = entities;
            Terrain = terrain;
        }

        public GameTerrain Terrain { get; }

        /// <summary>
        /// Whether walkers go along the ground, one step for each call of Advance, and CanReach is quick and sure.
        /// </summary>
        public abstract bool IsFlat { get; }

        /// <summary>Reports, to whatever is being linked, if the game lacks that part.</summary>
        public virtual void RequireSenses() { }

        public virtual void RequireNavigation() { }

        /// <summary>Fills an empty list with the ids of those in range that have the tag, in order.</summary>
        public abstract void Within(long asker, Point centre, double range, string tag, List<long> found);

        /// <summary>
        /// The nearest in range that has the tag and is accepted, the lowest id among equals; else none. No farther one
        /// is tested, since sight is costly. The run is only passed on, which saves a closure for each search.
        /// </summary>
        public virtual long Nearest(
            long asker, Point centre, double range, string tag, Func<Run, long, bool> accepts, Run run)
        {
            using (Scratch<long> found = Scratch<long>.Take())
            using (Scratch<Candidate> candidates = Scratch<Candidate>.Take())
            {
                Within(asker, centre, range, tag, found);
                foreach (long id in found) candidates.Add(new Candidate(Entities.Position(id).DistanceTo(centre), id));
                candidates.Sort(NearestFirst);
                foreach (Candidate candidate in candidates)
                {
                    if (accepts(run, candidate.Id)) return candidate.Id;
                }
                return Value.None;
            }
        }

        public abstract bool CanSee(long asker, long other);

        public abstract bool CanReach(long walker, Point to, Route route);

        /// <summary>The share of a line that lies before the first wall; 0 if either end is nowhere.</summary>
        public double Raycast(long asker, Point from, Point to) =>
            from.IsSomewhere && to.IsSomewhere ? Numbers.Max(0, Numbers.Min(1, CastRay(asker, from, to))) : 0;

        /// <summary>In metres, to a place that the walker can reach.</summary>
        public abstract double PathLength(long walker, Point to);

        public abstract Point Obstacle(long walker);

        /// <summary>Has the running agent walk on, for a node.</summary>
        public abstract WalkProgress Advance(Run run, CompiledNode node, WalkRequest wanted);

        /// <summary>Has the running agent turn towards a place, after all trees have ticked.</summary>
        public abstract void Face(Run run, CompiledNode node, Point at);

        /// <summary>It is never called while trees tick.</summary>
        public abstract void Push(long id, Point offset);

        /// <summary>The game's answer for Raycast, between two places that are somewhere.</summary>
        protected abstract double CastRay(long asker, Point from, Point to);

        private struct Candidate
        {
            public readonly long Id;

            private readonly double distance;

            public Candidate(double distance, long id)
            {
                this.distance = distance;
                Id = id;
            }

            public int CompareTo(Candidate other) =>
                distance == other.distance ? Id.CompareTo(other.Id) : distance.CompareTo(other.distance);
        }
    }
}
