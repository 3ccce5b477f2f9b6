using System;
using System.Collections.Generic;
using System.Linq;

namespace Deadwood
{
    /// <summary>
    /// Collects the nodes, properties and functions of a Life's systems. A creature that is not there reads as blank.
    /// </summary>
    internal sealed class LifeVocabulary
    {
        public readonly Vocabulary All = new Vocabulary();

        private readonly Life life;

        public LifeVocabulary(Life life, Bundle bundle)
        {
            this.life = life;
            Bundle = bundle;
        }

        /// <summary>Gives the change to make, or null for failure.</summary>
        public delegate Action Plan(DeferredAction action);

        /// <summary>Says why a plan has just failed.</summary>
        public delegate Message Refusal(DeferredAction action);

        public Bundle Bundle { get; }

        public static Action If(bool possible, Action change) => possible ? change : null;

        /// <summary>An action that is planned when its node runs, and takes effect as Life.Order says.</summary>
        public void Verb(string name, Plan plan, Refusal refusal = null) =>
            All.Nodes[name] = site => CodeOf(site, plan, refusal);

        /// <summary>The code of such an action, for one whose plan needs its site.</summary>
        public NodeCode CodeOf(Site site, Plan plan, Refusal refusal)
        {
            Refusal why = refusal ?? (action => new Message("Failed"));
            string[] names = Array.ConvertAll(site.Compiled.Data.Arguments, each => each.Key);
            Slot into = site.Key("into");
            return NodeCode.Instant(run =>
            {
                var action = new DeferredAction
                {
                    Self = run.Agent.Owner as Being,
                    Agent = run.Agent,
                    Run = run,
                    Into = into,
                    Arguments = names.ToDictionary(each => each, each => site[each](run))
                };
                long who = action.Or("who", run.Agent.Id).Entity;
                action.Who = life.Find(who);
                Action change = action.Who == null ? null : plan(action);
                if (change != null) life.Entities.Order(run, site.Compiled, change);
                else if (run.IsWatched)
                    run.Note(site.Compiled, action.Who == null ? Reasons.Missing(who) : why(action));
                return change != null;
            });
        }

        public void Property(string name, Func<Being, Value> read) => Property(name, (it, use, run) => read(it));

        public void Property(string name, Func<Being, Use, Run, Value> read) => All.Properties[name] = OfBeing(read);

        /// <summary>A function whose first argument is a creature.</summary>
        public void Function(string name, Func<Being, Use, Run, Value> read) => All.Functions[name] = OfBeing(read);

        private CodeFactory OfBeing(Func<Being, Use, Run, Value> read) => use => run =>
        {
            Being being = life.Find(use[0, run].Entity);
            return being == null ? use.Blank : read(being, use, run);
        };
    }

    /// <summary>An action whose change is made later. Its arguments are all read when its node runs.</summary>
    internal sealed class DeferredAction
    {
        /// <summary>
        /// Who is the creature that it affects: Self, unless the node names another. Self can then be null, in the tree
        /// of a projectile whose shooter has gone.
        /// </summary>
        public Being Self, Who;

        /// <summary>Whose keys the node has. The tree of a projectile or an effect has an agent of its own.</summary>
        public Agent Agent;

        /// <summary>It is valid only while the action is planned.</summary>
        public Run Run;
        public Dictionary<string, Value> Arguments;

        /// <summary>The key that its output names; null for none.</summary>
        public Slot Into;

        public Value this[string name] => Arguments[name];

        public Value Or(string name, Value otherwise) =>
            Arguments.TryGetValue(name, out Value given) ? given : otherwise;
    }
}
