using System;
using System.Collections.Generic;
using System.Linq;

namespace Deadwood
{
    /// <summary>What trees can name of births.</summary>
    internal sealed class BirthVerbs
    {
        private readonly Life life;

        public BirthVerbs(Life life) => this.life = life;

        public void AddTo(LifeVocabulary vocabulary)
        {
            vocabulary.Verb("spawn", Spawn, WhyNoSpawn);
            vocabulary.Verb("convert", Convert);
            vocabulary.Property("creature", it => it.Creature);
            vocabulary.Property("label", it => it.Label);
            vocabulary.Property("born", it => it.Born / 1e6);
            vocabulary.Function("birthplace", (it, use, run) => it.Birthplace);
            vocabulary.Function("hasTag", (it, use, run) => it.HasTag(use[1].Text(run)));
        }

        /// <summary>Until the birth has happened, the node's key holds none, and no creature from earlier.</summary>
        private static Action Delivering(DeferredAction it, Func<Being> birth)
        {
            if (it.Into != null) it.Agent.Memory.Write(it.Into, Value.None);
            return () =>
            {
                Being born = birth();
                if (it.Into == null || born == null) return;
                it.Agent.Memory.Write(it.Into, born.Id);

                // The key may be a variable, and a save holds only one version of it.
                if (it.Agent == it.Self?.Agent) it.Self.Publish();
            };
        }

        private Action Spawn(DeferredAction it)
        {
            string creature = life.Births.KindOf(it["creature"].Text).Row.name;
            Point at = it["at"].Point;
            if (!at.IsSomewhere || !(life.Terrain.CanStand(it.Self.Id, at, 0) || it.Self.Position.DistanceTo(at) == 0))
                return null;
            string rule = it.Or("rule", "").Text;
            if (rule.Length > 0 && !life.Spawners.HasRoom(rule)) return null;
            Action<Being> prepare = born =>
            {
                born.Turn(it.Self.Facing);
                foreach (string name in it.Names)
                {
                    if (name == "creature" || name == "at" || name == "rule") continue;
                    if (born.Compiled.Variables.ContainsKey(name)) life.Condition.Set(born, name, it[name]);
                }
            };
            return Delivering(it, () => rule.Length == 0
                ? life.Births.Spawn(creature, at, "", prepare)
                : life.Spawners.SpawnUnder(rule, creature, at, prepare));
        }

        private Message WhyNoSpawn(DeferredAction it)
        {
            string rule = it.Or("rule", "").Text;
            if (rule.Length > 0 && !life.Spawners.HasRoom(rule))
                return new Message("The rule `{0}` is at its cap of {1}", rule, Numbers.Text(life.Spawners.Most(rule)));
            return it["at"].Point.IsSomewhere
                ? new Message("Nothing can stand at {0}", Reasons.Place(it["at"].Point))
                : new Message("It has no place to spawn at: the place is nowhere");
        }

        private Action Convert(DeferredAction it)
        {
            string creature = life.Births.KindOf(it["creature"].Text).Row.name;
            IEnumerable<string> keep = it.Or("keep", Array.Empty<Value>()).List.Select(each => each.Text);
            return Delivering(it, () => life.Births.Convert(it.Who, creature, keep, it["keepItems"].Bool));
        }
    }
}
