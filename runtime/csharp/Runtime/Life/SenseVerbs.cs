using System;

namespace Deadwood
{
    /// <summary>What trees can name of senses and factions.</summary>
    internal sealed class SenseVerbs
    {
        private readonly Life life;

        public SenseVerbs(Life life) => this.life = life;

        public void AddTo(LifeVocabulary vocabulary)
        {
            vocabulary.All.Nodes["findContact"] = FindContact;
            vocabulary.Change("makeNoise", it =>
                life.Perception.MakeNoise(it.Self, it["at"].Point, it["range"].Number, it["awareness"].Number));
            vocabulary.Verb(
                "alert",
                it => LifeVocabulary.If(
                    it.Self != null && it.Who.IsAlive,
                    () => life.Perception.Alert(it.Self, it.Who, it["range"].Number)),
                it => it.Who.IsAlive ? Reasons.Missing(it.Agent.Id) : Reasons.Dead(it.Who.Id));
            vocabulary.Property("faction", it => it.Faction.Name);
            vocabulary.WordProperty("enemy", (it, run) => IdOf(Contacts.Foremost(it, true)));
            vocabulary.WordProperty("suspect", (it, run) => IdOf(Contacts.Foremost(it, false)));
            vocabulary.WordProperty("awareness", (it, run) => GreatestAwareness(it));

            vocabulary.WordFunction(
                "isEnemy", (it, run) => run.Agent.Owner is Being self && self.Faction.IsEnemyOf(it.Faction) ? 1 : 0);
            vocabulary.WordFunction(
                "isFriend", (it, run) => run.Agent.Owner is Being self && self.Faction.IsFriendOf(it.Faction) ? 1 : 0);
            vocabulary.All.Functions["sees"] = OfContact(0, (it, run) => it.IsVisible ? 1 : 0);
            vocabulary.All.Functions["awarenessOf"] = OfContact(0, (it, run) => it.Awareness);
            vocabulary.All.Functions["lastKnown"] = use =>
                use.GivingPoint((Run run, out Point at) => at = ContactIn(use, run)?.At ?? Point.Nowhere);
            vocabulary.All.Functions["contactAge"] =
                OfContact(double.PositiveInfinity, (it, run) => (run.Now - it.SensedAt) / 1e6);
        }

        private static double IdOf(Contact contact) => contact == null ? Value.None : EntityIds.ToWord(contact.Id);

        private static NodeCode FindContact(Site site)
        {
            Slot into = site.Key("into"), place = site.Key("place");
            bool isNoticed = site.Constant("state").Text == "noticed";
            return NodeCode.Instant(run =>
            {
                if (!(run.Agent.Owner is Being self)) return false;
                Contact contact = Contacts.Foremost(self, isNoticed);
                if (run.IsWatched)
                {
                    run.Note(site.Compiled, contact == null
                        ? SenseReasons.WhyNobody(self, isNoticed, run)
                        : SenseReasons.Describe(contact, self.Life.Now));
                }
                if (contact == null) return false;
                run.Agent.Memory.Write(into, contact.Id);
                if (place != null) run.Agent.Memory.Write(place, contact.At);
                return true;
            });
        }

        private static double GreatestAwareness(Being being)
        {
            double greatest = 0;
            foreach (Contact contact in being.Contacts) greatest = Math.Max(greatest, contact.Awareness);
            return greatest;
        }

        private static CodeFactory OfContact(double otherwise, Func<Contact, Run, double> read) =>
            use => use.GivingWord(run => ContactIn(use, run) is Contact contact ? read(contact, run) : otherwise);

        /// <summary>What the running creature knows of a function's argument; null if it knows nothing.</summary>
        private static Contact ContactIn(Use use, Run run)
        {
            long other = use[0].Entity(run);
            return run.Agent.Owner is Being self ? Contacts.Find(self.Contacts, other) : null;
        }
    }
}
