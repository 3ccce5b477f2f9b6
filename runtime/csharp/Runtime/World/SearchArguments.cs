using System;
using System.Collections.Generic;
using System.Linq;

namespace Deadwood
{
    /// <summary>The arguments by which a search says whom it wants, and their test.</summary>
    internal sealed class SearchArguments
    {
        public readonly Slot Into;

        /// <summary>Whether a candidate that is in range and has the tag is wanted.</summary>
        public readonly Func<Run, long, bool> Accepts;

        private readonly Entities entities;
        private readonly Surroundings surroundings;
        private readonly CompiledNode node;
        private readonly TypedCode range, tag, mustSee, where;
        private readonly string state;

        public SearchArguments(Site site, Entities entities, Surroundings surroundings)
        {
            surroundings.RequireSenses();
            this.entities = entities;
            this.surroundings = surroundings;
            node = site.Compiled;
            Into = site.Key("into");
            range = site.Typed("range");
            tag = site.Typed("tag");
            mustSee = site.Typed("mustSee");
            where = site.Typed("where");
            state = site.Constant("state").Text;
            Accepts = (run, other) => IsCandidate(run, other)
                && Passes(run, other)
                && (!mustSee.Bool(run) || surroundings.CanSee(run.Agent.Id, other));
        }

        /// <summary>The nearest that is wanted; else none.</summary>
        public long Nearest(Run run)
        {
            long self = run.Agent.Id;
            return surroundings.Nearest(self, entities.Position(self), range.Number(run), Tag(run), Accepts, run);
        }

        /// <summary>Fills an empty list with the ids of those in range that have the tag, in order.</summary>
        public void InRange(Run run, List<long> found)
        {
            long self = run.Agent.Id;
            surroundings.Within(self, entities.Position(self), range.Number(run), Tag(run), found);
        }

        /// <summary>
        /// Why a search has just found nobody. It tests only those whom the search tested, so it cannot fault where
        /// that did not.
        /// </summary>
        public Message WhyNobody(Run run)
        {
            long self = run.Agent.Id;
            double metres = range.Number(run);
            var rejected = new List<long>();
            InRange(run, rejected);
            rejected.Remove(self);
            if (rejected.Count == 0) return NobodyInRange(run, metres);
            return Reasons.WithPoints(
                new Message("No creature that fits is within {0} m", Numbers.Text(metres)),
                rejected.OrderBy(other => entities.Distance(self, other)).ToArray(),
                other => new Message(
                    "{0} at {1} m was rejected: {2}",
                    Reasons.Who(other), Reasons.Metres(entities.Distance(self, other)), WhyRejected(run, other)));
        }

        private Message NobodyInRange(Run run, double metres)
        {
            long self = run.Agent.Id;
            string wanted = Tag(run);
            Message nobody = wanted.Length == 0
                ? new Message("No other creature is within {0} m", Numbers.Text(metres))
                : new Message("No creature with the tag `{0}` is within {1} m", wanted, Numbers.Text(metres));
            long nearest = surroundings.Nearest(
                self, entities.Position(self), metres + Reasons.LookBeyond, wanted, IsCandidate, run);
            if (nearest == Value.None) return nobody;
            return new Message(
                "{0}. The nearest is {1}, at {2} m",
                nobody, Reasons.Who(nearest), Reasons.MetresPast(entities.Distance(self, nearest), metres));
        }

        private Message WhyRejected(Run run, long other)
        {
            if (!IsCandidate(run, other)) return new Message(entities.IsAlive(other) ? "still alive" : "dead");
            if (Passes(run, other)) return new Message("not visible, behind a wall");
            Value before = run.Agent.Memory.Read(Into);
            run.Agent.Memory.Write(Into, other);
            try { return Reasons.WhereFailed(node, run, EntityIds.Fold(other)); }
            finally { run.Agent.Memory.Write(Into, before); }
        }

        private string Tag(Run run) => tag == null ? "" : tag.Text(run);

        private bool IsCandidate(Run run, long other) =>
            other != run.Agent.Id && state != (entities.IsAlive(other) ? "dying" : "living");

        /// <summary>Makes its further test, if it has one, during which its key holds the candidate.</summary>
        private bool Passes(Run run, long other)
        {
            if (where == null) return true;
            double[] words = run.Agent.Memory.Words;
            double before = words[Into.Index];
            words[Into.Index] = EntityIds.ToWord(other);
            try { return run.TestRound(where, EntityIds.Fold(other)); }
            finally { words[Into.Index] = before; }
        }
    }
}
