using System;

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
            Code[] codes = Array.ConvertAll(names, name => site[name]);
            Slot into = site.Key("into");
            return NodeCode.Instant(run =>
            {
                var action = new DeferredAction
                {
                    Self = run.Agent.Owner as Being,
                    Agent = run.Agent,
                    Run = run,
                    Into = into,
                    Names = names,
                    Arguments = new Value[names.Length]
                };
                for (int i = 0; i < codes.Length; i++) action.Arguments[i] = codes[i](run);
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
        public string[] Names;
        public Value[] Arguments;

        /// <summary>The key that its output names; null for none.</summary>
        public Slot Into;

        public Value this[string name] => Arguments[Array.IndexOf(Names, name)];

        public Value Or(string name, Value otherwise)
        {
            int index = Array.IndexOf(Names, name);
            return index < 0 ? otherwise : Arguments[index];
        }
    }
}
