using System;
using System.Collections.Generic;

namespace Deadwood
{
    /// <summary>The creatures of a Life, as the world verbs see them.</summary>
    internal sealed class LifeEntities : Entities
    {
        private readonly Life life;

        public LifeEntities(Life life) => this.life = life;

        /// <summary>The living creatures within range of a place, in id order. The asker may be null.</summary>
        public Scratch<Being> LivingWithin(Being asker, Point centre, double range)
        {
            Scratch<Being> living = Scratch<Being>.Take();
            using (Scratch<long> found = Scratch<long>.Take())
            {
                life.Surroundings.Within(asker?.Id ?? Value.None, centre, range, "", found);
                foreach (long id in found)
                {
                    Being being = life.Find(id);
                    if (being.IsAlive) living.Add(being);
                }
            }
            return living;
        }

        public override long Self(Run run) => run.Current.Owner is Being own ? own.Id : Value.None;

        public override bool Exists(long id) => life.Find(id) != null;

        /// <summary>This and the measures use no ?. operator, whose Nullable is slow on Mono.</summary>
        public override bool IsAlive(long id) => life.Find(id) is Being being && being.IsAlive;

        public override bool IsFindable(long id, string tag)
        {
            Being being = life.Find(id);
            return being != null && being.IsIndexed && (tag.Length == 0 || being.HasTag(tag));
        }

        public override void Locate(long id, out Point at)
        {
            Being being = life.Find(id);
            if (being == null) at = Point.Nowhere;
            else if (life.Game == null) at = being.OwnPosition;
            else at = being.Position;
        }

        public override Point Facing(long id) => life.Find(id)?.Facing ?? Point.Nowhere;

        public override Point Velocity(long id) => life.Find(id)?.Velocity ?? new Point(0, 0);

        public override double Width(long id) => life.Find(id) is Being being ? being[Measure.Width] : 0;

        public override double SpeedFactor(Run run) => life.Effects.SpeedFactor((Being)run.Current.Owner);

        public override double Health(long id) => life.Find(id) is Being being ? being.Health : 0;

        /// <summary>The tree of a projectile whose shooter has gone has no owner. No brain ticks meanwhile.</summary>
        public override void Order(Run run, CompiledNode node, Action change)
        {
            if (run.Current.Owner is Being self) life.Order(self, change);
            else change();
        }

        public override Action Damaging(long victim, long attacker, double amount, string cause)
        {
            Being target = life.Find(victim), by = life.Find(attacker);
            return () => life.Combat.Hurt(target, by, amount, cause);
        }

        public override Action Healing(long id, double amount)
        {
            Being target = life.Find(id);
            return () => life.Combat.Heal(target, amount);
        }
    }

    /// <summary>The senses of a Life whose game has none: a search looks at every creature.</summary>
    internal sealed class AllCreatures : GameSenses
    {
        private readonly Life life;

        public AllCreatures(Life life) => this.life = life;

        public override void Near(long asker, Point centre, double range, string tag, ICollection<long> found)
        {
            Being[] all = life.Table.Items;
            for (int i = 0; i < life.Table.Count; i++) found.Add(all[i].Id);
        }
    }
}
