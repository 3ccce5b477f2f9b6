using System;
using System.Collections.Generic;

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

        /// <summary>Such an action, which succeeds if the creature that it affects is there.</summary>
        public void Change(string name, Action<DeferredAction> change) => Verb(name, it => it.Making(change));

        /// <summary>The code of such an action, for one whose plan needs its site.</summary>
        public NodeCode CodeOf(Site site, Plan plan, Refusal refusal)
        {
            Refusal why = refusal ?? (action => new Message("Failed"));
            string[] names = Array.ConvertAll(site.Compiled.Data.Arguments, each => each.Key);
            Code[] codes = Array.ConvertAll(names, name => site[name]);
            Slot into = site.Key("into");
            var spare = new Stack<DeferredAction>();
            return NodeCode.Instant(run =>
            {
                DeferredAction action = DeferredAction.Take(spare, names, codes, run);
                action.Into = into;
                long who = action.Or("who", run.Agent.Id).Entity;
                action.Who = life.Find(who);
                Action change = action.Who == null ? null : plan(action);
                if (change != null) life.Entities.Order(run, site.Compiled, change);
                else if (run.IsWatched)
                    run.Note(site.Compiled, action.Who == null ? Reasons.Missing(who) : why(action));
                if (change == null) action.Release();
                return change != null;
            });
        }

        public void Property(string name, Func<Being, Value> read) => Property(name, (it, use, run) => read(it));

        public void Property(string name, Func<Being, Use, Run, Value> read) => All.Properties[name] = OfBeing(read);

        /// <summary>A function whose first argument is a creature.</summary>
        public void Function(string name, Func<Being, Use, Run, Value> read) => All.Functions[name] = OfBeing(read);

        /// <summary>As Property, for a bool, a number or an entity as ops hold it. It is faster on Mono.</summary>
        public void WordProperty(string name, Func<Being, Run, double> read) =>
            All.Properties[name] = WordOfBeing(read);

        /// <summary>The same, for a function whose one argument is a creature.</summary>
        public void WordFunction(string name, Func<Being, Run, double> read) => All.Functions[name] = WordOfBeing(read);

        private CodeFactory WordOfBeing(Func<Being, Run, double> read) => use =>
        {
            TypedCode subject = use[0];
            double blank = use.Blank.Word;
            return use.GivingWord(run => life.Find(subject.Entity(run)) is Being being ? read(being, run) : blank);
        };

        private CodeFactory OfBeing(Func<Being, Use, Run, Value> read) => use => run =>
        {
            Being being = life.Find(use[0].Entity(run));
            return being == null ? use.Blank : read(being, use, run);
        };
    }
}
