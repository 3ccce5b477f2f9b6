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
            vocabulary.Verb("makeNoise", it => () =>
                life.Perception.MakeNoise(it.Self, it["at"].Point, it["range"].Number, it["awareness"].Number));
            vocabulary.Verb(
                "alert",
                it => LifeVocabulary.If(
                    it.Self != null && it.Who.IsAlive,
                    () => life.Perception.Alert(it.Self, it.Who, it["range"].Number)),
                it => it.Who.IsAlive ? Reasons.Missing(it.Agent.Id) : Reasons.Dead(it.Who.Id));
            vocabulary.Property("faction", it => it.Faction.Name);
            vocabulary.Property("enemy", it => Contacts.Foremost(it, true)?.Id ?? Value.None);
            vocabulary.Property("suspect", it => Contacts.Foremost(it, false)?.Id ?? Value.None);
            vocabulary.Property("awareness", it => GreatestAwareness(it));

            vocabulary.Function(
                "isEnemy", (it, use, run) => run.Agent.Owner is Being self && self.Faction.IsEnemyOf(it.Faction));
            vocabulary.Function(
                "isFriend", (it, use, run) => run.Agent.Owner is Being self && self.Faction.IsFriendOf(it.Faction));
            vocabulary.All.Functions["sees"] = OfContact(false, (it, run) => it.IsVisible);
            vocabulary.All.Functions["awarenessOf"] = OfContact(0, (it, run) => it.Awareness);
            vocabulary.All.Functions["lastKnown"] = OfContact(Point.Nowhere, (it, run) => it.At);
            vocabulary.All.Functions["contactAge"] =
                OfContact(double.PositiveInfinity, (it, run) => (run.Now - it.SensedAt) / 1e6);
        }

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

        /// <summary>A function of what the running creature knows of another.</summary>
        private static CodeFactory OfContact(Value otherwise, Func<Contact, Run, Value> read) => use => run =>
        {
            long other = use[0, run].Entity;
            Contact contact = run.Agent.Owner is Being self ? Contacts.Find(self.Contacts, other) : null;
            return contact == null ? otherwise : read(contact, run);
        };
    }
}
